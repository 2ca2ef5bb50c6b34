# The report in two real browsers, pictures in real fonts, and the data formats in networkx and pandas.
packages="chromium firefox-esr fontconfig fonts-dejavu-core fonts-noto-cjk fonts-wqy-microhei poppler-utils"
if ! dpkg --status $packages >/dev/null 2>&1; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages
fi
python3 -m venv target/browser-venv
target/browser-venv/bin/pip install -q -r tests/browser/requirements.txt
cargo build --locked
ZHCOUNT=target/debug/zhcount target/browser-venv/bin/pytest -q -p no:cacheprovider tests/browser
