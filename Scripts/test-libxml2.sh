#!/usr/bin/env bash
# Compiles the XML module against conda-forge's libxml2 2.12 and 2.15, and runs its tests with each.
#
# Every other test uses the libxml2 that is installed, which on Debian 12 is 2.9. No other module
# imports it.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$PWD/.build/libxml2
support=Sources/Support

if ! command -v micromamba >/dev/null; then
    echo "Newer versions of libxml2 come through micromamba, which is not installed." >&2
    [[ -z ${CI:-} ]]
    exit
fi

compile() {
    swiftc -swift-version 6 -warnings-as-errors -package-name patternbook -wmo \
        -I "$work" -L "$work" "$@"
}

# library NAME ARGUMENT...
library() {
    compile -module-name "$1" -emit-module -emit-library -static -o "$work/lib$1.a" "${@:2}"
}

mkdir -p "$work"
echo 'import Testing; await Testing.__swiftPMEntryPoint() as Never' >"$work/main.swift"
library ByteText "$support"/ByteText/*.swift

# From 2.14 on, the headers are in a package of their own.
for package in libxml2=2.12 libxml2-devel=2.15; do
    prefix=$work/${package#*=}
    echo "== libxml2 ${package#*=}"
    [[ -d $prefix/include/libxml2 ]] ||
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$package"
    paths=(-I "$support/CLibraries/CXML" -I "$support/CLibraries/CCMark")
    paths+=(-Xcc "-I$prefix/include/libxml2")
    library XML "${paths[@]}" "$support"/XML/*.swift
    compile "${paths[@]}" -o "$work/tests" "$work/main.swift" Tests/Support/XMLTests/*.swift \
        -lXML -lByteText -lcmark -lxml2 -L "$prefix/lib" -Xlinker -rpath -Xlinker "$prefix/lib"
    "$work/tests" >"$work/log" 2>&1 || { cat "$work/log" && exit 1; }
    tail -n 1 "$work/log"
done
