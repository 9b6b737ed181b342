name: Test and package

on: [push, pull_request]

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --component clippy,rustfmt && rustup default 1.95
      # The tests in tests/it need Linux's speech and braille servers, and mount a small disk.
      - if: runner.os == 'Linux'
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          scripts/test
      - if: runner.os != 'Linux'
        run: cargo clippy --locked -- --deny warnings && cargo test --locked --lib
      - run: scripts/package native
      - run: target/release/card-sort --row 2,1,3 <<<swap | grep 'You won'
      - if: runner.os == 'Linux'
        run: scripts/package debian
      - uses: actions/upload-artifact@v4
        with:
          name: card-sort-${{ runner.os }}
          path: target/packages
