#!/usr/bin/env bash
# program-linux.sh BINARY FOLDER: copies the binary, its Swift libraries and their licences.
set -euo pipefail
here=$(dirname "$0")
libraries=$2/lib/patternbook

# copy_program FROM TO RPATH
copy_program() {
    install -s "$1" "$2"
    patchelf --set-rpath "$3" "$2"
}

# The binary says where its toolchain is, so there need be no swift on PATH, as under sudo.
needed=$("$here/libraries.sh" "$1")
runtime=$(dirname "$(grep '/libswiftCore\.so$' <<<"$needed")")
toolchain=${runtime%/lib/swift/*}
swift_licence=$toolchain/share/swift/LICENSE.txt
if [[ ! -f $swift_licence ]]; then
    echo "$1 loads no Swift toolchain. Install the binary that swift build made." >&2
    exit 1
fi

copy_program "$1" "$2/bin/patternbook" "\$ORIGIN/../lib/patternbook"
grep -F "$toolchain/lib/swift/" <<<"$needed" | while read -r library; do
    copy_program "$library" "$libraries/$(basename "$library")" "\$ORIGIN"
done
chmod a-x "$libraries"/*
cp "$swift_licence" "$2/licences/Swift.txt"
cp "$here/ICU.txt" "$2/licences"
# These two are compiled into the program.
for package in libtomlplusplus-dev python3-emoji; do
    notice=/usr/share/doc/$package/copyright
    [[ ! -f $notice ]] || cp "$notice" "$2/licences/$package.txt"
done
