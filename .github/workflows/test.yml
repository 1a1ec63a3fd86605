name: Test

on:
  push:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian, because Ubuntu's Chromium is a snap.
          - { system: ubuntu-latest, container: 'rust:1-bookworm' }
          - { system: windows-latest, container: '' }
          - { system: macos-latest, container: '' }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # In a container the checkout belongs to another user.
      - if: matrix.container
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - if: ${{ !matrix.container }}
        run: rustup update stable --no-self-update
      - run: rustup component add clippy rustfmt
      - run: cargo xtask test
