name: Release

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
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A bundle needs a Linux at least as new as the one that built it.
        os: [ubuntu-22.04, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install ".[bundle]"
      - name: Check that the tag is this version's
        if: github.ref_type == 'tag'
        run: test "$(hexgen --version | tr -d '\r')" = "hexgen ${GITHUB_REF_NAME#v}"
      - run: python bundle/build.py
      - run: python bundle/smoke.py dist/hexgen-*
      - name: Open it as Finder does
        if: runner.os == 'macOS'
        run: |
          open build/bundle/hexgen.app
          curl -sS --retry 30 --retry-delay 2 --retry-connrefused http://127.0.0.1:7436/ | grep Referee
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/hexgen-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the archives
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md and docs/bundle.md."
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
