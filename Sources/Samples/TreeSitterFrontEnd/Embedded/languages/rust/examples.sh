# shellcheck shell=sh
# Runs the examples in a sample's doc comments. They go at the start of `main`, where all of its
# items are in scope.

# shellcheck source=/dev/null
. "$SHARED/commands.sh"

examples=$(awk '
    !sub(/^[ \t]*\/\/[\/!] ?/, "") { next }
    /^ *```/ {
        if (taken) print "};"
        taken = !open && /``` *(rust)? *$/
        if (taken) print "{"
        open = !open
        next
    }
    taken { sub(/^ *#( |$)/, ""); print }' "$SAMPLE/main.rs")
[ -n "$examples" ] || exit 0

if ! EXAMPLES=$examples awk '
    { print }
    !found && /^fn main\(.*\{ *$/ {
        found = 1; print ENVIRON["EXAMPLES"] "\nstd::process::exit(0);"
    }
    END { exit !found || ENVIRON["EXAMPLES"] ~ /fn main/ }' \
        "$SAMPLE/main.rs" >"$SAMPLE/examples.rs" ||
    ! (cd "$SAMPLE" && call_rustc -A warnings examples.rs 2>/dev/null); then
    echo "patternbook: not run: an example in its doc comments does not compile" \
        "as statements beside its items" >&2
    exit 0
fi
exec "$SAMPLE/examples" >/dev/null
