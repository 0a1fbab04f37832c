name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: Lint, types and tests
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  test:
    name: Tests on ${{ matrix.os }}, Python ${{ matrix.python }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.10", "3.14", "3.15"] # From 3.15, Windows has Tk 9.
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb openbox fonts-dejavu-core desktop-file-utils
      - run: python run.py test

  build:
    name: Program for ${{ matrix.os }}
    if: github.ref_type == 'tag'
    needs: [check, test]
    strategy:
      fail-fast: false
      matrix:
        # A Linux program runs only on systems at least as new as the one that built it.
        # A Mac program runs only on the kind of processor that built it.
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Fetch the notices that prismatoid's wheel lacks
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libglibmm-2.68-1
      - run: python -m pip install ".[tools]"
      - run: python tools/build_standalone.py
      - uses: actions/upload-artifact@v7
        with:
          name: spinny-letters-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
