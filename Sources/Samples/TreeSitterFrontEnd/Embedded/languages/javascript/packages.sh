# shellcheck shell=sh
# Tells Node and tsc how to load a book's files and libraries.

# Writes the package.json of a folder, with the second argument as its main file. ES modules need
# the extension in each relative import. Only TypeScript can turn others into CommonJS.
mark_package() {
    type=commonjs
    if grep -Erq '^(import|export)\b' "$1" && ! grep -Erh --include='*ts' "from [\"']\\." "$1" |
        grep -Eqv "js[\"']"; then
        type=module
    fi
    printf '{"type": "%s", "main": "%s"}\n' "$type" "$2" >"$1/package.json"
}

# A module's main file is its only one, or else `index` or the one that has the module's name.
mark_modules() {
    for name in $MODULES; do
        set -- "modules/$name"/*
        if [ $# -gt 1 ]; then set -- "modules/$name"/index.* "modules/$name/$name".*; fi
        [ -f "$1" ] || shift
        mark_package "modules/$name" "$(basename "${1:-index.js}" | sed 's/ts$/js/')"
    done
}

# Links the modules, and all that the given node_modules folders hold, into one such folder. Of two
# libraries with one name, the first is kept, and `ln` refuses the second.
link_libraries() {
    mkdir node_modules
    for name in $MODULES; do ln -s "../modules/$name" node_modules; done
    for folder; do
        for scope in "$folder"/@*; do
            [ -d "$scope" ] || continue
            mkdir -p "node_modules/${scope##*/}"
            ln -s "$scope"/* "node_modules/${scope##*/}" 2>/dev/null || :
        done
        ln -s "$folder"/[!@]* node_modules 2>/dev/null || :
    done
}

use_libraries() {
    if [ -d "$SHARED/node_modules" ]; then ln -s "$SHARED/node_modules" .; fi
}
