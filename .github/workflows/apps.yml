# Tests and publishes only the apps that changed. Promoting is left to people: see docs/making-a-change.md.
name: Apps

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# Each push to main is compared with the one before, so none of those runs may replace another.
concurrency:
  group: apps-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  changed:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      apps: ${{ steps.changed.outputs.apps }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: node scripts/install.js
      - id: changed
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          apps=$(npx efie changed "$BASE" --json)
          echo "apps=$apps" >> "$GITHUB_OUTPUT"

  app:
    name: ${{ matrix.app }}
    needs: changed
    if: needs.changed.outputs.apps != '[]'
    strategy:
      # One team's failure does not hold up another's release.
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.changed.outputs.apps) }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    # The environment holds this app's token, and a pull request is given none.
    environment: ${{ github.ref == 'refs/heads/main' && matrix.app || '' }}
    env:
      FOLDER: ${{ matrix.folder }}
      TEAM: ${{ matrix.app == 'shell' && 'platform' || matrix.app }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: node scripts/install.js
      - run: npx eslint --max-warnings 0 "$FOLDER"
      - run: npx tsc --project "$FOLDER"
      - run: npm test --workspace "$FOLDER"
      # The team's own, and those that hold every team to the schema files and the access rules.
      - run: npm run jest -- "supabase/tests/$TEAM/" supabase/tests/access/ supabase/declarative/
      - run: npm run build --workspace "$FOLDER"
      - name: Publish
        if: github.ref == 'refs/heads/main' && vars.EFIE_RELEASE_SITE != ''
        env:
          EFIE_RELEASE_SITE: ${{ vars.EFIE_RELEASE_SITE }}
          EFIE_RELEASE_TOKEN: ${{ secrets.EFIE_RELEASE_TOKEN }}
        run: npx efie release publish "$FOLDER/dist" --notes="$(git log -1 --format='%s (%h)')"
