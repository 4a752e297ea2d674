# shellcheck shell=sh
# The commands of run.yml.

# The helper of a trace joins the package of the first file.
add_trace_helper() {
    { grep '^package ' "$1" && sed '/^package /d' "$SHARED/trace.go"; } >patternbook_trace.go
}

compile() {
    if grep -Eq '"[a-z0-9-]+\.[a-z.]+/[^" ]+"\)?$' "$@"; then
        echo 'patternbook: uses a library' >&2
    fi
    [ -z "$TRACE" ] || add_trace_helper "$1"
    go build -gcflags="-e ${EDITION:+-lang=go$EDITION}" -o main.out \
        "$@" ${TRACE:+./patternbook_trace.go}
}

compile_tests() {
    go test -c -vet=off -o tests.out "$@" ${TRACE:+./patternbook_trace.go}
}

# Compiles the current folder as one package.
compile_folder() {
    has_tests=
    for file in *.go; do
        case $file in *_test.go) has_tests=1 ;; *) set -- "$@" "./$file" ;; esac
    done
    [ $# = 0 ] || compile "$@" || return
    [ -n "$has_tests" ] || return 0
    [ -z "$TRACE" ] || [ $# != 0 ] || add_trace_helper "$file"
    compile_tests "$@" ./*_test.go
}

run_tests() {
    find "$SAMPLE" -name tests.out | sort | while IFS= read -r tests; do "$tests" || exit; done
}

# The arguments are folders with a go.mod. A workspace joins them and the modules, and each sample
# is built in it.
build_libraries() {
    version=$(go env GOVERSION | sed 's/^go\([0-9]*\.[0-9]*\).*/\1/')
    for name in $MODULES; do
        printf 'module %s\ngo %s\n' "$name" "$version" >"modules/$name/go.mod"
        set -- "$@" "$SHARED/modules/$name"
    done
    export GOWORK="$SHARED/go.work" GOMODCACHE="${CACHES:-$GOMODCACHE}"
    go work init "$@"
    for folder; do go build -o /dev/null "$folder/..."; done
    printf '%s\n' "GOWORK=$GOWORK" "GOMODCACHE=$GOMODCACHE"
}
