# Makes a release from a tag such as v1.2.0, once every check has passed. See docs/internals/releasing.md.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: scripts/version "$GITHUB_REF_NAME"

  check:
    needs: version
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The tests make namespaces, to run the download in an empty system.
      options: --privileged
    strategy:
      fail-fast: false
      matrix:
        command:
          - .ci/run
          - scripts/check-platforms linux-x86_64 wheels-x86_64 deb
          - scripts/check-platforms linux-aarch64 wheels-aarch64
          - scripts/check-platforms windows macos
          - scripts/check-platforms site browsers
          - scripts/check-platforms envs
    env:
      KIBITZER_MAINTAINER: ${{ vars.KIBITZER_MAINTAINER }}
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      # The checkout belongs to the runner's user, and the container's is root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ${{ matrix.command }}
      # These are the very files that were tested.
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ strategy.job-index }}
          path: build/release
          if-no-files-found: ignore

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          path: build/release
          merge-multiple: true
      - run: sha256sum kibitzer* > SHA256SUMS
        working-directory: build/release
      - run: awk '/^## / { ++section; next } section == 1' CHANGELOG.md > build/notes.md
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file build/notes.md build/release/*
        env:
          GH_TOKEN: ${{ github.token }}
