name: Checks and site

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: quarto-dev/quarto-actions/setup@v2
        with:
          version: 1.9.38 # the README is compared with what this version renders
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: _docs

  installs:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # a shallow clone cannot be installed from
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make installs

  kaggle:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Allow the namespace that cuts off the network
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Simulate a competition folder, since the real one is not ours to share
        run: make .venv/.ready && .venv/bin/eeg-dwt-hms simulate -o "$RUNNER_TEMP/hms" --patients 20
      - run: make kaggle DATA="$RUNNER_TEMP/hms"

  # Needs "GitHub Actions" as the source in the repository's Settings > Pages.
  publish:
    if: github.ref == 'refs/heads/main'
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
