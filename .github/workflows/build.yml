name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, launcher: starstep/bin/starstep, installer: deb }
          - { os: windows-2022, launcher: Starstep/starstep-cli.exe, installer: msi }
          - { os: macos-15, launcher: Starstep.app/Contents/MacOS/Starstep, installer: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Install what the window and the .deb need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libpangoft2-1.0-0 fonts-dejavu-core fakeroot
      - name: Test
        run: ./mvnw --batch-mode --no-transfer-progress verify
      - name: Package
        run: ./mvnw --batch-mode --no-transfer-progress -Papp package
      - name: Try the application
        run: |
          "target/app/${{ matrix.launcher }}" solve maps/walkthrough.grid
          "target/app/${{ matrix.launcher }}" export maps/walkthrough.grid -o target/walkthrough.gif
          test -s target/walkthrough.gif
      - uses: actions/upload-artifact@v4
        with:
          name: starstep-${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/app/*.${{ matrix.installer }}
            target/starstep.jar
