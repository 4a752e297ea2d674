#!/usr/bin/env bash
# uninstall.sh PREFIX: removes what install.sh put there.
set -euo pipefail
prefix=${1:?}

rm -rf "$prefix"/{lib,share/doc}/patternbook
rm -f "$prefix"/bin/patternbook \
    "$prefix"/share/{man/man1/patternbook.1,bash-completion/completions/patternbook} \
    "$prefix"/share/{zsh/site-functions/_patternbook,fish/vendor_completions.d/patternbook.fish}
