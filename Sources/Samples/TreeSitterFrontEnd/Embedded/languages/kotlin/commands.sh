# shellcheck shell=sh
# The commands of run.yml.

libraries=$SHARED/kotlin-test.jar${LIBRARIES:+:$LIBRARIES}

compile() {
    kotlinc -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Djava.io.tmpdir="$TMPDIR" \
        -J-Duser.home="$HOME" -nowarn ${EDITION:+-language-version "$EDITION"} \
        -cp "$libraries" -d classes "$@"
}

start() {
    exec kotlin -J-ea -J-XX:-UsePerfData -Djava.io.tmpdir="$TMPDIR" -Dfile.encoding=UTF-8 \
        -Dstdout.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -cp "$SAMPLE/classes:$libraries" "$@"
}

# A `main` outside any type is in a class that is named after its file.
main_class() {
    package=$(sed -n 's/^ *package  *\([[:alnum:]_.]*\).*/\1./p' "$SAMPLE/$FILE" | head -n 1)
    of_file=$(basename "$FILE" .kt |
        awk '{ gsub(/[-. ]/, "_"); print toupper(substr($0, 1, 1)) substr($0, 2) "Kt" }')
    echo "$package${ENTRY:-$of_file}"
}
