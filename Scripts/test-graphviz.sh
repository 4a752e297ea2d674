#!/usr/bin/env bash
# test-graphviz.sh BINARY: runs the rendering tests and draws our book with Graphviz 14.
#
# Every other test uses the Graphviz that is installed, which on Debian 12 is 2.43. The tests must
# be built already.
set -euo pipefail
cd "$(dirname "$0")/.."
graphviz=$PWD/.build/graphviz-14

if [[ ! -x $graphviz/only-dot/dot ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "Graphviz 14 comes through micromamba, which is not installed." >&2
        [[ -z ${CI:-} ]]
        exit
    fi
    micromamba create --quiet --yes --prefix "$graphviz" --channel conda-forge graphviz=14
    # Its other programs must not replace the system's on PATH.
    mkdir "$graphviz/only-dot"
    ln -s ../bin/dot "$graphviz/only-dot/dot"
fi

export PATH=$graphviz/only-dot:$PATH
dot -V
swift test --skip-build --filter RenderTests
"$1" check --strict --no-cache
