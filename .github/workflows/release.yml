name: Release

# A run by hand builds everything and publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, parts: program wheel }
          - { system: ubuntu-24.04-arm, parts: program wheel }
          - { system: macos-15, parts: program wheel }
          - { system: macos-15-intel, parts: program wheel }
          - { system: windows-2025, parts: program wheel }
          - { system: ubuntu-24.04, parts: sdist npm page }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: .ci/release ${{ matrix.parts }}
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ strategy.job-index }}
          path: dist
          if-no-files-found: error

  draft:
    if: github.event_name == 'push'
    needs: [checks, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - run: sha256sum -- * > SHA256SUMS
        working-directory: dist
      # The notes are the changelog's first section.
      - run: awk '/^## / { n++; next } n == 1' CHANGELOG.md > notes.md
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file notes.md dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  # CONTRIBUTING.md says which credentials this waits for. Each registry can be run again alone.
  publish:
    if: vars.PUBLISH == 'true'
    needs: draft
    strategy:
      fail-fast: false
      matrix:
        registry: [crates, pypi, npm]
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - if: matrix.registry == 'crates'
        run: rustup toolchain install 1.95.0 --profile minimal && cargo +1.95.0 publish --workspace --locked
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}
      - if: matrix.registry == 'pypi'
        run: mkdir pypi && cp dist/*.whl "dist/ninefold-${GITHUB_REF_NAME#v}.tar.gz" pypi
      - if: matrix.registry == 'pypi'
        uses: pypa/gh-action-pypi-publish@release/v1
        with:
          packages-dir: pypi
      - if: matrix.registry == 'npm'
        run: |
          npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
          npm publish ./dist/*.tgz
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
