# A tag such as v1.0.0 drafts a release. A run by hand only builds the packages and tries them.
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
      - name: Fetch bundletool, for Google Play's bundle
        if: matrix.system == 'android'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download 1.18.1 --repo google/bundletool --pattern '*.jar' --output "$RUNNER_TEMP/bundletool.jar"
          echo "BUNDLETOOL=$RUNNER_TEMP/bundletool.jar" >>"$GITHUB_ENV"
      - run: make package-${{ matrix.system }}
        env:
          ANDROID_KEYSTORE_PASSWORD: ${{ matrix.system == 'android' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  # The emulator is fast only with a library for its own processor, so this job builds one.
  try-android:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - run: make package-android
        env:
          ANDROID_ARCHS: amd64
      - name: Free the 7.4 GB that the emulator needs
        run: |
          go clean -cache -modcache
          sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /usr/share/swift "$ANDROID_HOME/ndk"
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          arch: x86_64
          target: google_apis
          profile: pixel_5
          script: scripts/try-android.sh dist/carrom-*-android-amd64.apk screenshots
      - uses: actions/upload-artifact@v5
        if: always()
        with:
          name: tried-android
          path: screenshots/

  try-windows:
    needs: package
    runs-on: windows-2025
    timeout-minutes: 20
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: windows
      - name: Install software OpenGL, which the runner lacks
        run: C:\msys64\usr\bin\bash.exe -lc 'pacman -Sy --noconfirm mingw-w64-ucrt-x86_64-mesa'
      - name: Start the app, and check that it stays up
        env:
          GALLIUM_DRIVER: llvmpipe
        run: |
          Expand-Archive (Get-Item carrom-*.zip).FullName app
          $env:PATH = "C:\msys64\ucrt64\bin;$env:PATH"
          Copy-Item C:\msys64\ucrt64\bin\opengl32.dll app
          $app = Start-Process app\Carrom.exe -PassThru
          Start-Sleep 30
          $app.Refresh()
          if ($app.HasExited) { throw "The app ended with status $($app.ExitCode)." }
          if ($app.MainWindowTitle -ne 'Carrom') { throw "The window is called '$($app.MainWindowTitle)'." }
          Stop-Process -Id $app.Id

  try-macos:
    needs: package
    runs-on: macos-15
    timeout-minutes: 20
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: macos
      # GLFW demands an accelerated renderer, which a runner lacks.
      - name: Start the app, and check that it stays up or says that there is no OpenGL
        run: |
          ditto -x -k carrom-*-macos-arm64.zip .
          Carrom.app/Contents/MacOS/carrom 2>log.txt &
          sleep 30
          screencapture -x screenshot.png || true
          cat log.txt
          kill $! || grep -F 'needs OpenGL 2.1' log.txt
      - uses: actions/upload-artifact@v5
        if: always()
        with:
          name: tried-macos
          path: screenshot.png

  draft:
    needs: [package, try-android, try-windows, try-macos]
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
          for folder in built/{linux,windows,android,macos}; do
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
