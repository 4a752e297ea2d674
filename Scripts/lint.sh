#!/usr/bin/env bash
# Runs every linter, and fails if any of them did. `make lint` puts the Python ones on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
shopt -s globstar

starter_workflow=Sources/Driver/Commands/Embedded/starter/dot-github/workflows/pages.yml
failed=()

lint() {
    echo "== $1"
    "${@:2}" || failed+=("$1")
}

# Debian has neither actionlint nor a linter that reads today's JavaScript. conda-forge has both.
lint_with_conda_tool() {
    local tools=$PWD/.build/conda
    if [[ ! -x $tools/bin/$2 ]] && command -v micromamba >/dev/null; then
        echo "Installing actionlint and biome in $tools"
        micromamba create --quiet --yes --prefix "$tools" \
            --channel conda-forge actionlint=1.7 biome=2.4
    fi
    local PATH=$tools/bin:$PATH
    if command -v "$2" >/dev/null || [[ -n ${CI:-} ]]; then
        lint "$@"
    else
        echo "== $1: skipped; install $2 or micromamba"
    fi
}

lint "Swift" swift format lint --strict --parallel --recursive Package.swift Sources Tests
ruff_options=(--no-cache --line-length 100)
lint "Python" ruff check "${ruff_options[@]}" --extend-select B,I,UP Benchmarks Sources Tests
lint "Python layout" ruff format "${ruff_options[@]}" --diff --quiet \
    {Benchmarks,Sources,Tests}/**/*.py
lint "Python types" mypy --strict --cache-dir .build/mypy {Benchmarks,Sources,Tests/Cases}/**/*.py
lint "Python types of the editor tests" mypy --strict --cache-dir .build/mypy Tests/Editor/*.py
lint "Shell" shellcheck .ci/run {Scripts,Sources}/**/*.sh
# A page opened from disk cannot load modules, so the scripts do need "use strict", and share
# functions as globals.
lint_with_conda_tool "JavaScript" biome lint --error-on-warnings \
    --skip={style,correctness/noUnusedVariables} \
    --skip=suspicious/no{RedundantUseStrict,AssignInExpressions,MisleadingCharacterClass} \
    templates/**/*.js Sources/Driver/PreviewServer/**/*.js
lint_with_conda_tool "Workflows" actionlint .github/workflows/*.yml "$starter_workflow"
lint "Our workflow is the one that init writes" \
    diff -I '^  PATTERNBOOK_SOURCE:' .github/workflows/pages.yml "$starter_workflow"

if ((${#failed[@]} > 0)); then
    printf 'Failed: %s\n' "${failed[@]}" >&2
    exit 1
fi
