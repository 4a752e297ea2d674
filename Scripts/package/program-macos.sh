#!/usr/bin/env bash
# program-macos.sh BINARY FOLDER: copies the binary, its Swift libraries and their licences.
#
# Swift's runtime is part of macOS, and Homebrew's libraries have fixed paths. That leaves
# SwiftSyntax's, which are named @rpath/NAME and looked for along the program's run paths.
set -euo pipefail
program=$2/bin/patternbook
libraries=$2/lib/patternbook
licences=$2/licences
run_paths=$(otool -l "$1" | sed -n 's/^ *path \(\/.*\) (offset [0-9]*)$/\1/p' |
    grep -vx /usr/lib/swift | sort -u || true)

# copy_libraries_of FILE
copy_libraries_of() {
    local name folder
    local library_names='s/^[[:space:]]*@rpath\/\(.*\) (compatibility .*/\1/p'
    otool -L "$1" | sed -n "$library_names" | while read -r name; do
        while read -r folder; do
            [[ -f $folder/$name && ! -e $libraries/$name ]] || continue
            cp "$folder/$name" "$libraries"
            # Xcode's toolchain has no such file.
            licence=${folder%/lib/swift/*}/share/swift/LICENSE.txt
            [[ ! -f $licence ]] || cp -f "$licence" "$licences/Swift.txt"
            copy_libraries_of "$libraries/$name"
        done <<<"$run_paths"
    done
}

cp "$1" "$program"
copy_libraries_of "$program"
while read -r folder; do
    [[ -z $folder ]] || install_name_tool -delete_rpath "$folder" "$program"
done <<<"$run_paths"
install_name_tool -add_rpath @executable_path/../lib/patternbook "$program"
# The change broke its signature, and Apple silicon runs nothing without one.
codesign --force --sign - "$program"
