#!/usr/bin/env bash
# install-toolchains.sh LANGUAGE...: installs the missing tools that run these languages' samples.
#
# It prints each folder that must then be on PATH. Go, Kotlin and .NET come from conda-forge, and
# need micromamba.
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd)
root=${PATTERNBOOK_TOOLCHAINS:-${scripts%/*}/.build/toolchains}

# from_conda PACKAGE PROGRAM, where PROGRAM is a path in the package's environment.
from_conda() {
    local program=$root/$1/$2
    if [[ ! -x $program ]]; then
        command -v "${2##*/}" >/dev/null && return
        if ! command -v "${MAMBA_EXE:-micromamba}" >/dev/null; then
            echo "There is no '${2##*/}', and no micromamba to install conda-forge's '$1' with." >&2
            return 1
        fi
        "${MAMBA_EXE:-micromamba}" create --quiet --yes --prefix "$root/$1" \
            --channel conda-forge "$1" >&2
    fi
    dirname "$program"
}

for language in "$@"; do
    case $language in
        swift) ;; # patternbook is built with it.
        go) from_conda go-nocgo bin/go ;;
        kotlin) from_conda kotlin bin/kotlinc ;;
        csharp) from_conda dotnet-sdk lib/dotnet/dotnet ;;
        cpp | java | javascript | php | python | ruby | rust | typescript)
            "$scripts/install-packages.sh" "run-$language"
            ;;
        *) echo "There are no tools for a language named '$language'." >&2 && exit 2 ;;
    esac
done
