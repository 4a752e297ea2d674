# shellcheck shell=sh
# The commands of run.yml.

call_csc() {
    dotnet "$SHARED/compiler/csc.dll" -nologo -noconfig -warn:0 -debug:embedded -define:DEBUG \
        -preferreduilang:en ${EDITION:+"-langversion:$EDITION"} "@$SHARED/references.rsp" "$@"
}

# The runtime looks for libraries beside the program.
compile() {
    if [ -d "$SHARED/libraries" ]; then cp "$SHARED"/libraries/*.dll .; fi
    call_csc -out:main.dll "$SHARED/prelude.cs" ${TRACE:+"$SHARED/trace.cs"} "$@"
}

# The arguments are assemblies.
build_libraries() {
    mkdir libraries
    for assembly; do
        cp "$assembly" libraries
        echo "-r:\"$assembly\"" >>references.rsp
    done
    [ -n "$MODULES" ] || return 0
    grep '^global using' prelude.cs >usings.cs
    find modules -name '*.cs' ! -path '*/obj/*' | sed 's/.*/"&"/' >sources.rsp
    call_csc -target:library -out:libraries/PatternbookModules.dll usings.cs @sources.rsp
    echo "-r:\"$SHARED/libraries/PatternbookModules.dll\"" >>references.rsp
}
