name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        check: [lint, test, backends, systems, packages, python, web, oldest, semver]
    steps:
      - uses: actions/checkout@v7
        with:
          # The semver check builds the last release, so it needs the history.
          fetch-depth: ${{ matrix.check == 'semver' && '0' || '1' }}
      # The version is fixed, so that a new lint cannot fail an old commit.
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
        with:
          # Each check builds other things. The second folder has the tools that .ci/run installs.
          key: ${{ matrix.check }}-${{ hashFiles('.ci/tools.sh') }}
          cache-directories: ~/.cache/ninefold-ci
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - if: matrix.check == 'lint'
        run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 && echo "$HOME/go/bin" >> "$GITHUB_PATH"
      - run: .ci/run "$CHECK"
        env:
          CHECK: ${{ matrix.check }}

  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked
