name: CI

on:
  pull_request:
  # The release workflow runs this for every push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian's chromium is an ordinary package, where Ubuntu's is a snap.
    container:
      image: node:${{ matrix.node }}-bookworm
      # The tests of a full disk mount a small one.
      options: --init --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [22, 24]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: .ci/run
