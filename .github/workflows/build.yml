name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates dpkg-dev file git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: cmake --build build --target package npm_package csharp_package
      - uses: actions/upload-artifact@v4
        with:
          name: packages-linux
          path: |
            build/*.deb
            build/espalier-*.tgz
          if-no-files-found: error
      - name: Gather what the Windows packages carry too
        run: |
          mkdir parts
          cp build/app/bindings/javascript/wasm/espalier.wasm build/app/bindings/csharp/standalone/lib/libespalier.so parts
      - uses: actions/upload-artifact@v4
        with:
          name: parts
          path: parts
          if-no-files-found: error

  windows:
    needs: linux
    runs-on: windows-2022
    strategy:
      fail-fast: false
      matrix:
        include:
          - {compiler: mingw, arch: win64_mingw, tools: tools_mingw90}
          - {compiler: msvc, arch: win64_msvc2019_64, tools: ""}
    env:
      ESPALIER_WASM_MODULE: ${{ github.workspace }}/build/parts/espalier.wasm
      VCPKG_DEFAULT_BINARY_CACHE: ${{ github.workspace }}/build/vcpkg-cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: qt/qtbase
          ref: v6.4.2
          sparse-checkout: LICENSES
          path: build/qtbase
      - uses: actions/download-artifact@v4
        with:
          name: parts
          path: build/parts
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.4.2
          arch: ${{ matrix.arch }}
          modules: qtimageformats
          tools: ${{ matrix.tools }}
          cache: true
      - if: matrix.compiler == 'mingw'
        run: Add-Content $env:GITHUB_PATH "$env:IQTA_TOOLS/mingw1120_64/bin"
      - if: matrix.compiler == 'msvc'
        uses: ilammy/msvc-dev-cmd@v1
      - uses: actions/cache@v4
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ matrix.compiler }}-${{ hashFiles('vcpkg.json') }}
      - name: Install the other tools
        run: |
          choco install --no-progress ninja nsis
          npm install --prefix build/tools @esbuild/win32-x64
          Add-Content $env:GITHUB_PATH "$env:GITHUB_WORKSPACE/build/tools/node_modules/@esbuild/win32-x64"
          git -C $env:VCPKG_INSTALLATION_ROOT fetch
          Add-Content $env:GITHUB_ENV "VCPKG_ROOT=$env:VCPKG_INSTALLATION_ROOT"
          New-Item -ItemType Directory -Force $env:VCPKG_DEFAULT_BINARY_CACHE
      - run: >-
          cmake --preset ${{ matrix.compiler }}
          "-DESPALIER_QT_LICENSES=${{ github.workspace }}/build/qtbase/LICENSES"
          "-DESPALIER_CSHARP_LIBRARIES=${{ github.workspace }}/build/parts/libespalier.so"
      - run: cmake --workflow --preset ${{ matrix.compiler }}-test
      - if: matrix.compiler == 'mingw'
        run: cmake --build --preset mingw --target package csharp_package
      - if: matrix.compiler == 'mingw'
        uses: actions/upload-artifact@v4
        with:
          name: packages-windows
          path: |
            build/mingw/espalier-*-win64.*
            build/mingw/com.espalier.runtime-*.tgz
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --draft --repo "$GITHUB_REPOSITORY" --title "Espalier $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
