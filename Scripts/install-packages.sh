#!/usr/bin/env bash
# install-packages.sh GROUP...: installs the groups' Debian packages that are missing.
set -euo pipefail

packages_in() {
    case $1 in
        build)
            echo pkg-config libtomlplusplus-dev python3-emoji
            sed -n 's/.* apt: "\([^"]*\)".*/\1/p' "$(dirname "$0")/../Package.swift"
            ;;
        book) echo graphviz fonts-dejavu-core python3-pygments ;;
        print) echo chromium ;;
        test) echo chromium default-jre-headless epubcheck fonts-wqy-microhei poppler-utils ;;
        toolchains)
            echo bubblewrap
            for name in cpp java php python ruby rust typescript; do packages_in "run-$name"; done
            ;;
        run-cpp) echo g++ ;;
        run-java) echo default-jdk-headless ;;
        run-javascript) echo nodejs ;;
        run-php) echo php-cli ;;
        run-python) echo python3 ;;
        run-ruby) echo ruby ;;
        run-rust) echo rustc cargo ;;
        run-typescript) echo node-typescript nodejs ;;
        python) echo python3-venv ;;
        lint) echo shellcheck ;;
        install) [[ $(uname -s) == Darwin ]] || echo binutils patchelf ;;
        deb) echo dpkg-dev ;;
        bench) echo chromium default-jdk-headless ;;
        hugo) echo hugo ;;
        *) echo "There is no group of packages named '$1'." >&2 && return 2 ;;
    esac
}

is_installed() {
    dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

wanted=$(for group in "$@"; do packages_in "$group" || exit; done | xargs)
[[ -n $wanted ]] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "There is no apt. If the next step fails, install the equivalents of these packages:" >&2
    echo "    $wanted" >&2
    exit 0
fi

missing=()
for package in $wanted; do
    is_installed "$package" || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    apt=(sudo "${apt[@]}")
fi

echo "Installing the missing packages: ${missing[*]}" >&2
# One unreachable source fails the update, though the others may have all that is needed.
"${apt[@]}" update || true
"${apt[@]}" install --no-install-recommends --no-remove "${missing[@]}" >/dev/null
