# The report in a real browser, pictures in real fonts, and the data formats in networkx and pandas.
if ! command -v chromium >/dev/null || ! fc-list :lang=zh | grep "Noto Sans CJK" >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fontconfig fonts-noto-cjk
fi
python3 -m venv target/browser-venv
target/browser-venv/bin/pip install -q -r tests/browser/requirements.txt
cargo build --locked
ZHCOUNT=target/debug/zhcount target/browser-venv/bin/pytest -q -p no:cacheprovider tests/browser
