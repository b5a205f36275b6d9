name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      # Tests compare text byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # This builds the package too.
      - run: npm ci
      - run: npm test
        if: runner.os != 'Windows'
      - run: npm test -- --without-pty
        if: runner.os == 'Windows'
      - run: npm run test:slow

  # Lint, types, the speed guard, a browser and real terminals, in the Debian that has their tested versions.
  full:
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      options: --init
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
