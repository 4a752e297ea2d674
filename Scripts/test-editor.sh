#!/usr/bin/env bash
# test-editor.sh BINARY: tests the language server with pytest-lsp and with a real Neovim.
#
# Debian 12's Neovim is too old for the set-up in the manual, so it comes from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/.."
neovim=$PWD/.build/neovim

if [[ ! -x $neovim/bin/nvim ]] && command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$neovim" --channel conda-forge nvim=0.12
fi

PATH=$neovim/bin:$PATH PATTERNBOOK=$1 .build/venv/bin/pytest -q -p no:cacheprovider Tests/Editor
