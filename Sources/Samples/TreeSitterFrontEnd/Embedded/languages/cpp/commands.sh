# shellcheck shell=sh
# The commands of run.yml.

call_compiler() {
    c++ -std="c++${EDITION:-20}" -w -pthread -fdiagnostics-color=never \
        ${TRACE:+-include "$SHARED/trace.hpp"} "$@"
}

# The standard headers have neither a folder nor an extension.
report_libraries() {
    if grep -Eq '^\s*#\s*include\s*("|<[^>]*[./])' "$@"; then
        echo 'patternbook: uses a library' >&2
    fi
}

compile() {
    report_libraries "$1"
    if [ -z "$RUNS" ]; then
        call_compiler "$1" -fsyntax-only
    elif [ -z "$TESTS" ]; then
        call_compiler "$1" ${ARCHIVE:+"$ARCHIVE"} -o "$1.out"
    elif grep -q 'gtest/gtest\.h' "$1"; then
        call_compiler "$1" ${ARCHIVE:+"$ARCHIVE"} -lgtest_main -lgtest -o "$1.out"
    else
        echo 'patternbook: not run: of the test libraries for C++, patternbook runs only' \
            'GoogleTest' >&2
        call_compiler "$1" -fsyntax-only
    fi
}

# Each file that has a `main` is linked with all of those that have none. A header is compiled
# alone only if no file includes it.
compile_files() {
    report_libraries "$@"
    mkdir objects
    for file; do
        case $file in
            *.h | *.hh | *.hpp | *.hxx) grep -qF "$(basename "$file")\"" "$@" ||
                call_compiler -Isrc -fsyntax-only -x c++ "$file" ;;
            *) call_compiler -Isrc -c "$file" -o "$file.o"
                echo "$STARTS" | grep -qxF "$file" || mv "$file.o" "$(mktemp objects/XXXXXX).o" ;;
        esac
    done
    [ -n "$RUNS" ] || return 0
    uses_gtest=$(grep -l 'gtest/gtest\.h' "$@" || :)
    set -- objects/*.o
    [ -f "$1" ] || shift
    set -- "$@" ${ARCHIVE:+"$ARCHIVE"} ${uses_gtest:+-lgtest_main -lgtest}
    if [ -n "$STARTS" ]; then
        echo "$STARTS" | while IFS= read -r file; do
            c++ -pthread "$file.o" "$@" -o "$file.out"
        done
    elif [ -n "$uses_gtest" ]; then
        c++ -pthread "$@" -o tests.out
    fi
}

# A header is included by its path in its module, with or without the module's name before it.
build_libraries() {
    CPATH=$SHARED/modules${CPATH:+:$CPATH}
    for name in $MODULES; do CPATH=$SHARED/modules/$name:$SHARED/modules/$name/include:$CPATH; done
    export CPATH
    find modules -type f \( -name '*.cpp' -o -name '*.cc' -o -name '*.cxx' \) |
        while IFS= read -r file; do
            call_compiler -c "$file" -o "$file.o"
            ar qs modules.a "$file.o" 2>/dev/null
        done
    echo "CPATH=$CPATH"
    if [ -f modules.a ]; then echo "ARCHIVE=$SHARED/modules.a"; fi
}
