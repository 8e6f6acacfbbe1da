name: Windows and macOS

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, triplet: x64-windows-static-md, installer: NSIS }
          - { system: macos-latest, triplet: arm64-osx, installer: DragNDrop }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: "6.8.*"
          modules: qtcharts
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - run: vcpkg install eigen3 tomlplusplus yaml-cpp --triplet ${{ matrix.triplet }}
      - run: cmake -E echo "VCPKG=$VCPKG_INSTALLATION_ROOT" >> "$GITHUB_ENV"
        shell: bash
      - run: >-
          cmake --preset release --toolchain "${{ env.VCPKG }}/scripts/buildsystems/vcpkg.cmake"
          -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }}
      - run: cmake --build --preset release
      - run: cpack --preset release -G ${{ matrix.installer }}
      - uses: actions/upload-artifact@v4
        with:
          name: shardwise-${{ runner.os }}
          path: |
            build/release/packages/*.exe
            build/release/packages/*.dmg
      - run: ctest --preset release
