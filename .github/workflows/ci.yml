name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    name: Debian 12, ${{ matrix.script }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, scripts/test-windows]
    steps:
      # Without git, the checkout would be an archive, and the lint reads the history.
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ${{ matrix.script }}

  windows:
    name: Windows, ${{ matrix.preset }}
    runs-on: windows-2022
    timeout-minutes: 360
    strategy:
      fail-fast: false
      matrix:
        preset: [windows-engine, windows]
    env:
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/.cache/vcpkg,readwrite
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - name: Use the runner's vcpkg, not Visual Studio's
        run: Add-Content $env:GITHUB_ENV "VCPKG_ROOT=$env:VCPKG_INSTALLATION_ROOT"
      - uses: actions/cache/restore@v4
        id: libraries
        with:
          path: .cache/vcpkg
          key: ${{ matrix.preset }}-vcpkg-${{ github.run_id }}
          restore-keys: ${{ matrix.preset }}-vcpkg-
      - run: cmake --preset ${{ matrix.preset }}
      # The libraries take hours, so they are kept even if a later one, or Gantry, fails.
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: .cache/vcpkg
          key: ${{ steps.libraries.outputs.cache-primary-key }}
      - run: cmake --build --preset ${{ matrix.preset }}

      - name: Test the engine and the platform layer
        if: matrix.preset == 'windows-engine'
        # The runner has no OpenGL 3.3.
        run: ctest --preset windows-engine --no-tests=error --exclude-regex OffscreenContext

      - name: Make the installer, install, and import the demo's model from a Chinese folder
        if: matrix.preset == 'windows'
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          cpack --config build/CPackConfig.cmake -B packages
          Start-Process -Wait (Get-Item packages/gantry-*-setup.exe) /S
          $gantry = "$env:ProgramFiles/Gantry/bin/gantry.exe"
          Set-Location (New-Item -ItemType Directory "$env:RUNNER_TEMP/厂房")
          & $gantry demo demo.gantry
          & $gantry export demo.gantry -o Плита.glb
          & $gantry import plant.gantry Плита.glb
      - uses: actions/upload-artifact@v4
        if: matrix.preset == 'windows'
        with:
          name: installer
          path: packages/gantry-*-setup.exe
