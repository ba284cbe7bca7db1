name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [24]
        include:
          - { os: ubuntu-latest, node: 20 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes postgresql nginx-light pgbouncer poppler-utils
      # With CI=true a missing program is a failure, and only Linux on a recent Node has them all.
      - run: CI=${{ runner.os == 'Linux' && matrix.node >= 22 }} npm test
      - run: CI=${{ runner.os == 'Linux' && matrix.node >= 22 }} npm run test:slow

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" > .env
      - run: docker compose up --build --wait
      - run: curl --fail --retry 5 --retry-all-errors http://127.0.0.1:3000/api/health
      - if: failure()
        run: docker compose logs
