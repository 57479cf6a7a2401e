name: Platforms
on: [push, pull_request]

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:13
    steps:
      # Without git, the checkout would have no history.
      - run: apt-get update && apt-get install --yes ca-certificates git
      - uses: actions/checkout@v4
        with: {fetch-depth: 0}
      - run: git config --global --add safe.directory "$PWD"
      - run: ./dojo selftest

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0}
      - run: brew install micromamba
      - run: ./dojo selftest

  windows:
    runs-on: windows-latest
    defaults:
      run: {shell: bash}
    steps:
      - uses: actions/checkout@v4
      # Git's shell puts its own, different copies of MinGW's DLLs first on the path.
      - run: cmake -B build -G Ninja -DCMAKE_CXX_COMPILER=g++ -DCMAKE_C_COMPILER=gcc
        env: {LDFLAGS: -static}
      - run: cmake --build build
      - run: ctest --test-dir build --output-on-failure --no-tests=error
