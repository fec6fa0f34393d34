name: Installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  electron:
    name: Browser tests in Electron
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx --no install-electron
      - name: Allow the user namespaces that Chromium's sandbox needs
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # Without Electron this project does not exist, so the step fails instead of passing in Chromium.
      - run: xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' npx vitest run --project electron

  installer:
    name: Installer on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, extension: exe }
          - { os: ubuntu-24.04, extension: deb }
          - { os: macos-15, extension: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run dist
      - uses: actions/upload-artifact@v4
        with:
          name: tumtris-${{ matrix.extension }}
          path: dist/installers/*.${{ matrix.extension }}
          if-no-files-found: error
      - name: Install silently
        if: runner.os == 'Windows'
        run: |
          Start-Process -Wait -FilePath (Get-Item dist/installers/*.exe).FullName -ArgumentList '/S'
          Get-Item "$env:ProgramFiles/TUMtris/TUMtris.exe"
      - name: Install, run commands without a display, and fetch the page from the installed program
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./dist/installers/*.deb
          tumtris kit --out="$RUNNER_TEMP/kit"
          tumtris selfplay sticks-and-stones | grep durationS
          tumtris pin reset --data-dir="$RUNNER_TEMP/data"
          xvfb-run --auto-servernum tumtris --data-dir="$RUNNER_TEMP/data" > address.txt &
          timeout 60 sh -c 'until grep --quiet http: address.txt; do sleep 1; done'
          curl --fail --silent "$(grep --only-matching --max-count=1 'http:\S*' address.txt)" | grep '<script'
