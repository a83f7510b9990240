name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  DOTS_DISCOVERY: "off"
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: cargo test --locked --no-fail-fast

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - name: Install the cross-compilers
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          rustup target add {x86_64,aarch64}-unknown-linux-musl x86_64-pc-windows-gnu {aarch64,x86_64}-apple-darwin
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild==0.24.1 ziglang==0.17.1
          echo "$RUNNER_TEMP/zig/bin" >>"$GITHUB_PATH"
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[@#]//')"
      - run: scripts/archives
      - name: Write the Homebrew formula
        run: |
          home=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY
          scripts/formula "$home" "$home/releases/download/$GITHUB_REF_NAME" >target/archives/dots.rb
      - name: Attach the archives, packages and formula to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber target/archives/*
