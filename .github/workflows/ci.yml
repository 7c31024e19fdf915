name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --cap-add SYS_PTRACE --init
    timeout-minutes: 90
    steps:
      # Without git, the checkout would be a plain folder, and some tests clone it. pipx brings ruff.
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates pipx
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: ./kata check bitmask --reference
      - run: .ci/run

  # Plain CMake alone: the kata command needs Linux.
  elsewhere:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: macOS, os: macos-15, options: "" }
          - { name: Windows with MinGW, os: windows-2025, options: -G Ninja -DCMAKE_CXX_COMPILER=g++ }
          - { name: Windows with Visual C++, os: windows-2025, options: "" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: cmake --preset practice ${{ matrix.options }}
      - run: cmake --build --preset practice
      - run: ctest --preset practice
