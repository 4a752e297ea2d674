# shellcheck shell=sh
# The commands of run.yml. A short-lived JVM is quickest with the simplest compiler and collector.

classes=$SAMPLE/classes${LIBRARIES:+:$LIBRARIES}${CLASSPATH:+:$CLASSPATH}

# Annotation processors are looked for only in the book's own jars.
call_javac() {
    if [ -n "$JARS" ]; then set -- -processorpath "$JARS" "$@"; else set -- -proc:none "$@"; fi
    javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Duser.language=en \
        -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn ${EDITION:+--release "$EDITION"} \
        -cp "$classes" -d classes "$@"
}

compile() {
    if [ -n "$CLASSPATH" ]; then echo 'patternbook: uses a library' >&2; fi
    if [ -f "$BATCH/compiled" ]; then exec cp -R "$BATCH/classes" .; fi
    # The helper of a trace needs a newer Java than the book may ask for.
    if [ -n "$TRACE" ]; then EDITION=; fi
    call_javac ${TRACE:+"$SHARED/Trace.java"} "$@"
}

# An annotation processor is a book's code, which must not run where it could reach other samples.
compile_together() {
    [ -z "$JARS$JDK_JAVAC_OPTIONS" ] || return 0
    start CompileTogether.java "$classes"
}

# The arguments are jars.
build_libraries() {
    JARS=$(IFS=: && echo "$*")
    classes=$classes${JARS:+:$JARS}
    if [ -n "$MODULES" ]; then
        find modules -name '*.java' ! -name module-info.java | sed 's/.*/"&"/' >sources.txt
        call_javac @sources.txt
    fi
    printf '%s\n' "JARS=$JARS" "LIBRARIES=$SHARED/classes${JARS:+:$JARS}"
}

# Prints a file's package with a dot after it, or nothing.
package_of() {
    sed -n 's/^ *package  *\([^ ;]*\) *;.*/\1./p' "$1" | head -n 1
}

# A compact source file imports all of java.base. The import joins the first line, so that no line
# moves.
compile_compact() {
    release=${EDITION:-$(javac -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')}
    if [ "${release%%.*}" -ge 25 ]; then
        { printf 'import module java.base; ' && cat Main.java; } >Compact.java
        mv Compact.java Main.java
        BATCH=
    elif [ -n "$RUNS" ] || grep -qw IO Main.java; then
        echo "patternbook: not run: a 'main' that is not static needs Java 25," \
            "and this is Java $release" >&2
        exit
    fi
    compile Main.java
}

start() {
    exec java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -ea -Dfile.encoding=UTF-8 \
        -Dstdout.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Djava.io.tmpdir="$TMPDIR" \
            -cp "$classes" "$@"
}

run_junit() {
    launcher=org.junit.platform.console.ConsoleLauncher
    if ! (cd "$SAMPLE" && grep -q 'org\.junit\.jupiter' "$@") ||
        ! usage=$(start "$launcher" --help 2>&1); then
        echo "patternbook: not run: its tests need JUnit Jupiter" \
            "and its console launcher on CLASSPATH or under 'packages:'"
        exit
    fi
    # From version 1.10 on, the launcher has subcommands.
    case $usage in *'Execute tests'*) set -- execute ;; *) set -- ;; esac
    start "$launcher" "$@" --scan-classpath "$SAMPLE/classes" --include-classname '.*' \
        --fail-if-no-tests --disable-ansi-colors --disable-banner --details none
}
