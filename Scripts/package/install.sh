#!/usr/bin/env bash
# install.sh BINARY PREFIX: installs patternbook so that it runs without the toolchain.
#
# PREFIX may be moved afterwards. This script also runs on macOS, so it uses only bash 3.2 and the
# options that POSIX gives each command.
set -euo pipefail
umask 022
here=$(dirname "$0")
binary=$1
prefix=$2
fetched=$here/../../.build/lib/patternbook
notices=$prefix/share/doc/patternbook

# write_output FILE ARGUMENT...
write_output() {
    mkdir -p "$(dirname "$1")"
    "$prefix/bin/patternbook" "${@:2}" >"$1"
}

case $(uname -s) in
    Darwin) copy_program=$here/program-macos.sh ;;
    *) copy_program=$here/program-linux.sh ;;
esac
# Copy to a temporary folder first, so that a failure leaves the installed program as it is.
staged=$(mktemp -d)
trap 'rm -rf "$staged"' EXIT
mkdir -p "$staged"/{bin,lib/patternbook,licences}
"$copy_program" "$binary" "$staged"

"$here/uninstall.sh" "$prefix"
mkdir -p "$prefix"/{bin,lib} "$notices"
cp "$staged/bin/patternbook" "$prefix/bin"
cp -R "$staged/lib/patternbook" "$prefix/lib"
cp -R "$here/../../LICENSE" "$staged/licences" "$notices"
# Byte for byte, since a grammar is checked against its stamp.
[[ ! -d $fetched ]] || cp -R "$fetched"/* "$prefix/lib/patternbook"
for licence in "$fetched"/languages/*/LICENSE; do
    [[ -f $licence ]] || continue
    language=${licence%/LICENSE}
    cp "$licence" "$notices/licences/tree-sitter-${language##*/}.txt"
done
chmod -R a+rX "$prefix"/{bin/patternbook,lib/patternbook} "$notices"

write_output "$prefix/share/man/man1/patternbook.1" man
write_output "$prefix/share/bash-completion/completions/patternbook" completions bash
write_output "$prefix/share/zsh/site-functions/_patternbook" completions zsh
write_output "$prefix/share/fish/vendor_completions.d/patternbook.fish" completions fish
