# The release workflow, which otherwise runs only on a tag.
export PATH=$PATH:$PWD/target/actionlint/bin
if ! command -v actionlint >/dev/null && command -v micromamba >/dev/null; then
  micromamba create --yes --quiet --prefix "$PWD/target/actionlint" --channel conda-forge actionlint
fi
if command -v actionlint >/dev/null; then
  actionlint .github/workflows/*.yml
else
  echo "not checked: install actionlint or micromamba"
fi
