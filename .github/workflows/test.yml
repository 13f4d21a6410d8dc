name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # The runner has conda but not micromamba, with which the tests would install these themselves.
      - name: Install SeaweedFS, actionlint and PostgreSQL
        run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/programs" \
            --override-channels --channel conda-forge seaweedfs=4.18 actionlint=1.7.12
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/postgres" \
            --override-channels --channel conda-forge postgresql=17 postgis=3
          echo "POSTGRES_BIN=$RUNNER_TEMP/postgres/bin" >> "$GITHUB_ENV"
          echo "$RUNNER_TEMP/programs/bin" >> "$GITHUB_PATH"
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: cypress/test-results

  cypress:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm run cypress
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: cypress-screenshots
          path: cypress/screenshots
