# shellcheck shell=sh
# The commands of run.yml.

# shellcheck source=/dev/null
. "$SHARED/packages.sh"

# Node's real declarations are used if the project has them.
compile() {
    if [ -d node_modules/@types/node ]; then
        set -- --types node "$@"
    else
        set -- "$SHARED/node.d.ts" "$@"
    fi
    tsc --pretty false --strict false --target "${EDITION:-es2022}" --module nodenext \
        --moduleDetection force --skipLibCheck --inlineSourceMap "$@"
}
