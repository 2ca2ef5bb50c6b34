# What is published: its licences, the packaged crate as a command, and as the dependency of a new crate.
python3 .ci/licences.py
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cargo package --locked --no-verify --allow-dirty -p zhcount
tar -xzf "$(ls -t target/package/zhcount-*.crate | head -n 1)" -C "$work"
mv "$work"/zhcount-* "$work/crate"
cp -r corpus dicts "$work"
cd "$work"

# The dev profile, in the checkout's target folder, so that the dependencies are not compiled again.
export CARGO_TARGET_DIR=$root/target
cargo install --locked --debug --path crate --root .
bin/zhcount corpus/story.txt --ext dicts/myext.dic --stop dicts/mystopword.dic --top 20 --format hadoop >command.txt

cargo new --quiet --vcs none user
cp "$root/examples/count.rs" user/src/main.rs
cp crate/Cargo.lock user
cargo add --quiet --manifest-path user/Cargo.toml --path crate --no-default-features
cargo run --quiet --manifest-path user/Cargo.toml >library.txt
test "$(wc -l <command.txt)" -eq 20
diff command.txt library.txt
if cargo tree --manifest-path user/Cargo.toml | grep clap; then exit 1; fi
