# The Python package: its linters, its tests, Spark and the notebook.
command -v java >/dev/null || (apt-get update -qq && apt-get install -y -qq default-jre-headless)
python3 -m venv target/venv
source target/venv/bin/activate
# The dev profile shares what `cargo test` has compiled.
MATURIN_PEP517_ARGS="--profile dev --locked" pip install -q --editable ".[dev]"
cargo clippy --locked -p zhcount-python -- -D warnings
ruff check .
ruff format --check .
mypy
python -m mypy.stubtest zhcount._native
cargo build --locked
ZHCOUNT=target/debug/zhcount pytest -q
