# Publishes the site once it has passed the tests. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - uses: actions/cache@v6
        with:
          path: ~/.cache/hexshore/tools
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/tools.mjs') }}
          restore-keys: tools-${{ runner.os }}-
      - name: Install the fonts that the Korean and Chinese tests need
        run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-cjk
      - name: Build dist/, and test what was built
        run: npm test
      - name: Publish the other builds beside the site
        run: cp -r dist/embed dist/engine dist/hexshore.html dist/site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
