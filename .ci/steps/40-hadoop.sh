# The Streaming jobs on Hadoop's mini cluster. It uses the Python environment of 20-python.sh.
command -v ip >/dev/null || (apt-get update -qq && apt-get install -y -qq iproute2)
cargo build --locked
ZHCOUNT=target/debug/zhcount tests/hadoop/with-cluster target/venv/bin/pytest -q tests/hadoop
