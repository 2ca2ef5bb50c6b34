# Builds the binaries and wheels of a version tag, and drafts a release with them.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: rustup update stable
      - run: cargo test --locked
      # `zhcount hadoop` ships this binary to a cluster, whose nodes may be as old as RHEL 7.
      - name: Build the binary against glibc 2.17
        if: runner.os == 'Linux'
        run: |
          pip install cargo-zigbuild
          cargo zigbuild --release --locked --target x86_64-unknown-linux-gnu.2.17
          install -D target/x86_64-unknown-linux-gnu/release/zhcount zhcount/bin/zhcount
          test "$(objdump -T zhcount/bin/zhcount | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)" = GLIBC_2.17
      - name: Build the binary
        if: runner.os != 'Linux'
        run: cargo install --locked --path . --root zhcount --no-track
      - name: Pack it with its man pages and completions
        run: |
          zhcount/bin/zhcount man --out-dir zhcount/man
          for shell in bash fish powershell zsh; do
            zhcount/bin/zhcount completions "$shell" >"zhcount/completions.$shell"
          done
          cp LICENSE NOTICE.md README.md README.zh-CN.md zhcount
          mkdir dist
          tar -czf "dist/zhcount-$GITHUB_REF_NAME-${{ matrix.name }}.tar.gz" zhcount
          rm -r zhcount
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: "2014"
      - if: runner.os == 'Linux'
        run: pipx run maturin sdist --out dist
      - name: Run the main job from the wheel
        run: |
          pip install dist/*.whl
          zhcount corpus/story.txt --ext dicts/myext.dic --stop dicts/mystopword.dic --top 20
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
