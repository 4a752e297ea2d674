# shellcheck shell=sh
# The commands of run.yml. A short-lived JVM is quickest with the simplest compiler and collector.

classes=$SAMPLE/classes${CLASSPATH:+:$CLASSPATH}

compile() {
    if [ -n "$CLASSPATH" ]; then echo 'patternbook: uses a library' >&2; fi
    exec javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData \
        -J-Duser.language=en -J-Dfile.encoding=UTF-8 -encoding UTF-8 -proc:none -nowarn \
        ${EDITION:+--release "$EDITION"} -cp "$classes" -d classes Main.java
}

# A compact source file imports all of java.base. The import joins the first line, so that no line
# moves.
compile_compact() {
    release=${EDITION:-$(javac -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')}
    if [ "${release%%.*}" -ge 25 ]; then
        { printf 'import module java.base; ' && cat Main.java; } >Compact.java
        mv Compact.java Main.java
    elif [ -n "$RUNS" ] || grep -qw IO Main.java; then
        echo "patternbook: not run: a 'main' that is not static needs Java 25," \
            "and this is Java $release" >&2
        exit
    fi
    compile
}

start() {
    exec java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -ea -Dfile.encoding=UTF-8 \
        -Dstdout.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Djava.io.tmpdir="$TMPDIR" \
            -cp "$classes" "$@"
}

run_junit() {
    launcher=org.junit.platform.console.ConsoleLauncher
    if ! grep -q 'org\.junit\.jupiter' "$SAMPLE/Main.java" ||
        ! usage=$(start "$launcher" --help 2>&1); then
        echo "patternbook: not run: its tests need JUnit Jupiter" \
            "and its console launcher on CLASSPATH"
        exit
    fi
    # From version 1.10 on, the launcher has subcommands.
    case $usage in *'Execute tests'*) set -- execute ;; esac
    start "$launcher" "$@" --scan-classpath "$SAMPLE/classes" --include-classname '.*' \
        --fail-if-no-tests --disable-ansi-colors --disable-banner --details none
}
