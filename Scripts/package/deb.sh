#!/usr/bin/env bash
# deb.sh BINARY FOLDER: writes a Debian package, for the release of Debian that this machine runs.
set -euo pipefail
umask 022
here=$(dirname "$0")
version=$("$1" --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
root=$scratch/debian/patternbook
share=$root/usr/share

"$here/install.sh" "$1" "$root/usr"
mv "$share/doc/patternbook/LICENSE" "$share/doc/patternbook/copyright"
mv "$share/zsh/site-functions" "$share/zsh/vendor-completions"
gzip -9 --no-name "$share/man/man1/patternbook.1"
size=$(du -sk "$root" | cut -f 1)

# dpkg-shlibdeps needs the layout of a source package, and warns about each of Swift's libraries
# that has no version.
mkdir "$root/DEBIAN"
touch "$scratch/debian/control"
depends=$(cd "$scratch" && dpkg-shlibdeps -O --warnings=0 \
    "$root"/usr/{bin/patternbook,lib/patternbook/*.so*} \
    2> >(grep -v "can't extract name and version" >&2))

cat >"$root/DEBIAN/control" <<CONTROL
Package: patternbook
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-patternbook} <${DEBEMAIL:-root@localhost}>
Installed-Size: $size
Depends: ${depends#shlibs:Depends=}
Recommends: graphviz, python3, python3-pygments
Suggests: chromium
Section: text
Priority: optional
Description: site generator for books that checks their Swift samples
 Turns a folder of Markdown chapters into a site, an EPUB or a PDF, and checks
 the syntax, the structure and the behaviour of the code in them.
 .
 Only "patternbook test" needs a Swift toolchain.
CONTROL
(cd "$root" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)

mkdir -p "$2"
package=$2/patternbook_${version}_$architecture.deb
dpkg-deb --build --root-owner-group -Zxz -z1 "$root" "$package" >/dev/null
echo "Wrote $package"
