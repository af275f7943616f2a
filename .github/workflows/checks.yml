name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        check: [lint, test, backends, packages, python, web]
    steps:
      - uses: actions/checkout@v4
      # The version is fixed, so that a new lint cannot fail an old commit.
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - if: matrix.check == 'lint'
        run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7 && echo "$HOME/go/bin" >> "$GITHUB_PATH"
      - run: .ci/run "$CHECK"
        env:
          CHECK: ${{ matrix.check }}
