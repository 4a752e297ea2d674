#!/usr/bin/env bash
# tarball.sh BINARY FOLDER: writes a tarball that needs only the system's C and C++ runtimes.
#
# It includes Debian's libraries as well as the toolchain's, since their names differ between
# distributions: libcmark's changes with every release.
set -euo pipefail
umask 022
here=$(dirname "$0")
name=patternbook-$("$1" --version | cut -d ' ' -f 2)-linux-$(uname -m)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
root=$scratch/$name
notices=$root/share/doc/patternbook/licences

# The library may be registered under /lib or under /usr/lib, which are one folder.
package_of() {
    local path
    path=$(realpath "$1")
    { dpkg-query --search "$path" 2>/dev/null || dpkg-query --search "${path#/usr}"; } |
        cut -d : -f 1
}

"$here/install.sh" "$1" "$root"
needed=$("$here/libraries.sh" "$root/bin/patternbook")
grep -vF /lib/patternbook/ <<<"$needed" | while read -r library; do
    package=$(package_of "$library")
    [[ $package != libc6 && $package != libgcc-s1 && $package != libstdc++6 ]] || continue
    copy=$root/lib/patternbook/$(basename "$library")
    install -m 644 "$library" "$copy"
    patchelf --set-rpath "\$ORIGIN" "$copy"
    {
        format="From the source package \${source:Package} \${source:Version}.\n\n"
        dpkg-query --show --showformat "$format" "$package"
        cat "/usr/share/doc/$package/copyright"
    } >"$notices/$package.txt"
done
# Debian's notices refer to these texts, and do not repeat them.
cp -RL /usr/share/common-licenses "$notices"

mkdir -p "$2"
tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner \
    --file "$2/$name.tar.gz" -C "$scratch" "$name"
echo "Wrote $2/$name.tar.gz"
