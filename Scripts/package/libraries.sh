#!/usr/bin/env bash
# libraries.sh BINARY: prints the paths of its shared libraries, and fails if one is missing.
set -euo pipefail

listing=$(env -u LD_LIBRARY_PATH LC_ALL=C ldd "$1")
if grep 'not found' <<<"$listing" >&2; then
    exit 1
fi
sed -n 's/.* => \(.*\) (0x[0-9a-f]*)$/\1/p' <<<"$listing"
