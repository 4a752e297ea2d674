# Checks the book on every pull request, and publishes it to GitHub Pages from the default branch.
# Before the first run, set PATTERNBOOK_SOURCE below, and choose "GitHub Actions" under Settings > Pages > Source.
name: Publish

env:
  # WHERE PATTERNBOOK COMES FROM: the git URL of its source, optionally followed by #TAG or #COMMIT.
  PATTERNBOOK_SOURCE: ""
  # The book's folder in this repository.
  BOOK: .
  # The languages whose samples are compiled or run, with spaces between them. Their tools are installed below.
  LANGUAGES: swift

on:
  push:
    branches: [main, master]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container:
      image: swift:6.3-bookworm
      # The sandbox needs Linux namespaces, which a container forbids by default.
      options: --privileged
    timeout-minutes: 45
    # This job runs the book's code, so it has no permission to write.
    permissions:
      contents: read
      pages: read
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Fetch patternbook
        id: tool
        run: |
          if [[ -z $PATTERNBOOK_SOURCE ]]; then
            echo "::error::Set PATTERNBOOK_SOURCE in .github/workflows/pages.yml to the git URL of patternbook."
            exit 1
          fi
          IFS='#' read -r url revision <<<"$PATTERNBOOK_SOURCE"
          git config --global safe.directory '*'
          git clone --quiet "$url" /tmp/patternbook
          cd /tmp/patternbook
          git checkout --quiet "${revision:-HEAD}"
          Scripts/install-packages.sh build book
          key=$(git ls-tree HEAD Package.swift Sources templates Scripts | git hash-object --stdin)
          echo "key=$RUNNER_ARCH-$key" >>"$GITHUB_OUTPUT"
          echo /opt/patternbook/bin >>"$GITHUB_PATH"

      - name: Restore patternbook
        id: built
        uses: actions/cache/restore@v5
        with:
          path: /opt/patternbook
          key: patternbook-tool-${{ steps.tool.outputs.key }}

      - name: Build patternbook
        if: steps.built.outputs.cache-hit != 'true'
        run: |
          apt-get install -qq make
          make -C /tmp/patternbook install PREFIX=/opt/patternbook

      # Saved before the checks, so that patternbook is not built again if they fail.
      - name: Save patternbook
        if: steps.built.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: /opt/patternbook
          key: ${{ steps.built.outputs.cache-primary-key }}

      - name: Keep the book's cache
        uses: actions/cache@v5
        with:
          path: ${{ env.BOOK }}/.patternbook
          key: patternbook-book-${{ github.sha }}
          restore-keys: patternbook-book-

      - run: patternbook check "$BOOK" --format github

      - name: Install micromamba, for the tools that Debian lacks
        if: contains(env.LANGUAGES, 'csharp') || contains(env.LANGUAGES, 'go') || contains(env.LANGUAGES, 'kotlin')
        uses: mamba-org/setup-micromamba@v2

      # Install any library that the samples import here too. With --strict, a sample that is skipped fails the job.
      - name: Install the tools for the book's languages
        run: xargs /tmp/patternbook/Scripts/install-toolchains.sh <<<"$LANGUAGES" >>"$GITHUB_PATH"

      - name: Test the samples
        if: github.event_name != 'pull_request'
        run: patternbook test "$BOOK" --strict --format github

      - name: Test the samples of a pull request, in the sandbox
        if: github.event_name == 'pull_request'
        run: |
          apt-get update -qq && apt-get install -qq bubblewrap
          patternbook test "$BOOK" --strict --format github --sandbox

      - name: Find the site's URL
        id: pages
        if: github.ref_name == github.event.repository.default_branch
        uses: actions/configure-pages@v6

      - name: Build the site
        if: steps.pages.outcome == 'success'
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: patternbook build "$BOOK" --base-url "$BASE_URL/"

      - uses: actions/upload-pages-artifact@v5
        if: steps.pages.outcome == 'success'
        with:
          path: ${{ env.BOOK }}/site
          # Otherwise .well-known/ would be left out.
          include-hidden-files: true

  deploy:
    if: github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
