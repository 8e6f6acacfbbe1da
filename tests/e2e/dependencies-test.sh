#!/usr/bin/env bash
# Tries `provide` on pretend systems, whose only programs are the stand-ins that are made here.
set -euo pipefail
script=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../packaging" && pwd)/dependencies.sh
system=$(mktemp -d)
trap 'rm -rf "$system"' EXIT

stand_in() {
    printf '#!%s\n%s\n' "$BASH" "$2" >"$system/$1"
    chmod +x "$system/$1"
}

# expect STATUS TEXT
expect() {
    local output status=0
    # shellcheck disable=SC2016
    output=$(PATH=$system "$BASH" -c 'source "$1" && provide build run' _ "$script" 2>&1) || status=$?
    if [[ $status != "$1" || $output != *"$2"* ]]; then
        printf 'Expected status %s and "%s", but got %s and:\n%s\n' "$1" "$2" "$status" "$output"
        exit 1
    fi
}

ln -s "$(command -v dirname)" "$(command -v env)" "$system"
expect 1 "sudo dnf install gcc-c++"
expect 1 "qt6-tools qt6-charts"
stand_in cmake true
stand_in ninja true
expect 0 "Going on."

# Whatever the system calls itself, apt is used.
# shellcheck disable=SC2016
{
    stand_in sudo '"$@"'
    stand_in apt-get 'echo "apt-get $*"'
    stand_in dpkg-query '[[ $3 == ccache || $3 == fonts-inter ]] || echo installed'
    stand_in apt-cache 'echo "Package: $2"'
    expect 0 "apt-get install -y -qq --no-install-recommends ccache fonts-inter"
    stand_in apt-cache '[[ $2 == fonts-inter ]] || echo "Package: $2"'
    expect 1 "apt does not know these packages: fonts-inter"
}
