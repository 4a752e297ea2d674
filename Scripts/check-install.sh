#!/usr/bin/env bash
# check-install.sh [tarball|deb|dependency]...: installs patternbook each way, and builds a book.
#
# The packages are those that `make package` wrote. The .deb is really installed and then removed,
# which needs root or sudo. The dependency is this repository's last commit.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
packages=$repository/dist
ways=("$@")
((${#ways[@]} > 0)) || ways=(tarball deb dependency)
resources=$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "check-install: $1" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

newest() {
    find "$packages" -maxdepth 1 -name "$1" -printf '%T@ %p\n' |
        sort -n | tail -n 1 | cut -d ' ' -f 2-
}

enter_empty_folder() {
    cd "$(mktemp -d -p "$scratch" 'a book.XXXX')"
}

# starts_and_builds COMMAND...
starts_and_builds() {
    "$@" init
    "$@" build --strict
    grep -q '<main' site/index.html || fail "'$*' wrote no home page"
    [[ -f .github/workflows/pages.yml ]] || fail "'$*' wrote no workflow"
}

# finds_its_libraries COMMAND...: under --strict, a missing grammar or Python package is a failure.
finds_its_libraries() {
    echo 'math: true' >book.yml
    cat >a.md <<'CHAPTER'
# A claim in Java, $n^2$ and a drawing

```java pattern=singleton
class Clock {
    static final Clock shared = new Clock();
    private Clock() {}
    int hour() { return 9; }
}
```

```mermaid
flowchart LR
    Client --> Clock
```
CHAPTER
    "$@" build --strict
    grep -q '<math' site/a.html || fail "'$*' wrote no formula"
    sed -i 's/pattern=singleton/pattern=observer/' a.md
    if "$@" check >findings.txt 2>&1; then fail "'$*' passed a false claim"; fi
    grep -q pattern-mismatch findings.txt ||
        fail "'$*' did not check a claim in Java: $(cat findings.txt)"
}

# works_without_toolchain PREFIX
works_without_toolchain() {
    local loaded
    loaded=$("$repository/Scripts/package/libraries.sh" "$1/bin/patternbook")
    if grep -F "$resources/" <<<"$loaded"; then fail "$1 loads these from the toolchain"; fi
    for file in "$1"/{bin/patternbook,lib/patternbook/*.so*}; do
        [[ $(patchelf --print-rpath "$file") =~ ^\$ORIGIN[^:]*$ ]] ||
            fail "$file looks for libraries outside $1"
    done
    enter_empty_folder
    starts_and_builds env -i PATH=/usr/bin:/bin "$1/bin/patternbook"
    enter_empty_folder
    finds_its_libraries env -i PATH=/usr/bin:/bin "$1/bin/patternbook"
}

check_tarball() {
    mkdir "$scratch/unpacked"
    tar --extract --strip-components 1 --file "$(newest '*.tar.gz')" -C "$scratch/unpacked"
    works_without_toolchain "$scratch/unpacked"
    if "$repository/Scripts/package/libraries.sh" "$scratch/unpacked/bin/patternbook" |
        grep -vE '/unpacked/|/(ld-linux.*|libc|libm|libgcc_s|libstdc\+\+)\.so'; then
        fail "the tarball needs these from the system"
    fi
}

check_deb() {
    [[ ! -e /usr/bin/patternbook ]] ||
        fail "patternbook is installed already, and this check would remove it"
    trap 'as_root dpkg --purge patternbook' EXIT
    as_root dpkg --install "$(newest '*.deb')"
    works_without_toolchain /usr
}

check_dependency() {
    git clone --quiet --bare --no-tags "$repository" "$scratch/patternbook.git"
    git -C "$scratch/patternbook.git" tag 0.0.1 HEAD
    enter_empty_folder
    cat >Package.swift <<MANIFEST
// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "book",
    dependencies: [.package(url: "file://$scratch/patternbook.git", exact: "0.0.1")])
MANIFEST
    local flags
    read -ra flags <<<"--disable-dependency-cache --disable-index-store ${SWIFT_FLAGS:-}"
    starts_and_builds swift package "${flags[@]}" patternbook
    swift run "${flags[@]}" patternbook check --strict

    printf '%s\n' '# Broken' '```swift' 'let list = [1)' '```' >broken.md
    if swift package "${flags[@]}" patternbook check broken.md >findings.txt 2>&1; then
        fail "the plugin passed a broken sample"
    fi
    grep -q '^broken.md:3:.*sample-syntax' findings.txt ||
        fail "the plugin lost the finding: $(cat findings.txt)"
}

for way in "${ways[@]}"; do
    echo "== patternbook from the $way"
    ("check_$way")
done
echo "install: ${#ways[@]} passed, 0 failed"
