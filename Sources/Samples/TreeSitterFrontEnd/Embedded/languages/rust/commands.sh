# shellcheck shell=sh
# The commands of run.yml. The file `libraries` has the options that name the book's crates.

call_rustc() {
    if [ -f "$SHARED/libraries" ]; then set -- "@$SHARED/libraries" "$@"; fi
    rustc --edition "${EDITION:-2021}" --error-format short "$@"
}

# As under rustdoc, a lint that is denied still rejects the code.
compile() {
    call_rustc -A unused --crate-name main "$@" -o "$1.out"
    [ -z "$TESTS" ] ||
        call_rustc -A unused --crate-name main -D unnameable_test_items --test "$1" -o "$1.tests"
}

run_tests() {
    find "$SAMPLE" -name '*.rs.tests' | sort | while IFS= read -r tests; do
        "$tests" --test-threads 1 --color never || exit
    done
}

# The arguments are folders with a Cargo.toml.
build_libraries() {
    printf '%s\n' -L "dependency=$SHARED/target/debug/deps" -L "dependency=$SHARED" >libraries
    [ $# = 0 ] || build_packages "$@"
    # A module that needs a later one fails at first, and is tried again after the others.
    pending=$MODULES
    while [ -n "$pending" ]; do
        failed=
        for name in $pending; do
            build_module "$name" 2>"$name.errors" || failed="${failed:+$failed }$name"
        done
        if [ "$failed" = "$pending" ]; then
            for name in $failed; do cat "$name.errors" >&2; done
            exit 1
        fi
        pending=$failed
    done
}

build_module() {
    for root in "modules/$1/lib.rs" "modules/$1/mod.rs" "modules/$1/$1.rs" "modules/$1"/*.rs; do
        if [ -f "$root" ]; then break; fi
    done
    call_rustc -A warnings --crate-type lib --crate-name "$1" "$root" &&
        echo "--extern=$1=$SHARED/lib$1.rlib" >>libraries
}

# Cargo writes Cargo.lock beside a manifest, so it works on a copy. A sample gets each package's
# library, and the dependencies that Cargo passes to the compiler for it.
build_packages() {
    mkdir copy
    echo "$PACKAGE_FOLDERS" | while IFS= read -r folder; do
        mkdir -p "copy$folder"
        tar -C "$folder" --exclude ./target --exclude './.*' --exclude node_modules -cf - . |
            tar -C "copy$folder" -xf -
    done
    cat >wrapper <<'END'
#!/bin/sh
for word; do
    if [ "$last" = --extern ] && [ "$CARGO_CRATE_NAME" != build_script_build ]; then
        echo "--extern=$word" | sed 's/\.rmeta$/.rlib/' >>"$SHARED/externs"
    fi
    last=$word
done
exec "$@"
END
    chmod +x wrapper
    : >externs
    # In the sandbox, Cargo can read what it has downloaded before.
    if [ -n "$CACHES" ]; then
        mkdir -p "$HOME/.cargo"
        echo "$CACHES" | while IFS= read -r cache; do ln -s "$cache" "$HOME/.cargo"; done
        export CARGO_NET_OFFLINE=true
    fi
    for package; do
        RUSTC_WORKSPACE_WRAPPER=$SHARED/wrapper cargo build --quiet --message-format short \
            --manifest-path "copy$package/Cargo.toml" --target-dir target
    done
    for library in "$SHARED"/target/debug/lib*.rlib "$SHARED"/target/debug/lib*.so; do
        name=$(basename "${library%.*}")
        if [ -f "$library" ]; then echo "--extern=${name#lib}=$library" >>externs; fi
    done
    awk -F= 'NF > 2 && !seen[$2]++' externs >>libraries
}
