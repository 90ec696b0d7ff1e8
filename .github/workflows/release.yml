# A tag such as v1.0.0 drafts a release. A run by hand only builds the packages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Compare the tag with FyneApp.toml
        if: github.ref_type == 'tag'
        run: grep -Fx "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml

  package:
    needs: version
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux program needs a C library as new as the one it was built with.
          - { system: linux, runner: ubuntu-24.04, container: "buildpack-deps:bookworm" }
          - { system: windows, runner: ubuntu-24.04, container: "buildpack-deps:bookworm" }
          - { system: android, runner: ubuntu-24.04, container: "" }
          - { system: macos, runner: macos-15, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      GOFLAGS: -buildvcs=false
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - name: Fetch the Android signing key
        if: matrix.system == 'android' && github.ref_type == 'tag'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: |
          echo "${KEYSTORE:?a release needs the secret ANDROID_KEYSTORE_BASE64}" | base64 -d >"$RUNNER_TEMP/release.keystore"
          echo "ANDROID_KEYSTORE=$RUNNER_TEMP/release.keystore" >>"$GITHUB_ENV"
      - run: make package-${{ matrix.system }}
        env:
          ANDROID_KEYSTORE_PASSWORD: ${{ matrix.system == 'android' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  draft:
    needs: package
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: built
      - name: Check and gather the packages
        run: |
          mkdir dist
          for folder in built/*; do
            (cd "$folder" && sha256sum --check SHA256SUMS)
            cp "$folder"/* dist/
          done
          cd dist
          sha256sum carrom* LICENCES.txt >SHA256SUMS
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Carrom ${GITHUB_REF_NAME#v}" --notes "" dist/*
