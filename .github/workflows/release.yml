# A tag such as v0.2.0 makes a draft release with a package for each platform. None is signed.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # Ubuntu 22.04 in a container, since a package runs only where the C library is no older.
          - { target: x86_64-unknown-linux-gnu, system: ubuntu-latest, container: 'buildpack-deps:jammy' }
          - { target: x86_64-pc-windows-msvc, system: windows-latest, container: '' }
          - { target: aarch64-apple-darwin, system: macos-latest, container: '' }
          - { target: x86_64-apple-darwin, system: macos-latest, container: '' }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo xtask package ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          if-no-files-found: error
          path: |
            target/${{ matrix.target }}/release/bundle/deb/*.deb
            target/${{ matrix.target }}/release/bundle/nsis/*.exe
            target/${{ matrix.target }}/release/bundle/dmg/*.dmg

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
      - run: find packages -type f -print0 | xargs -0 gh release create "$GITHUB_REF_NAME" --draft
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
