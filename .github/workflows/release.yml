name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci --ignore-scripts
      - name: Stop if the tag and the version differ
        run: npx tsx tools/package.ts --check --tag "$GITHUB_REF_NAME"
      - name: Test the whole matrix
        env:
          FULL: "1"
        run: .ci/run
      - name: Package
        run: |
          npm run -s build
          npx tsx tools/package.ts --tag "$GITHUB_REF_NAME" --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          # A pre-release never becomes "latest", so worlds are not offered it as an update.
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: >
          gh release create "$GITHUB_REF_NAME" embate.zip dist/system.json
          --verify-tag --generate-notes --prerelease="$PRERELEASE"
