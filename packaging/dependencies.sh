# shellcheck shell=bash
# Provides `provide PURPOSE...`, which sees to the packages of debian-packages.txt.

package_list=$(dirname "${BASH_SOURCE[0]}")/debian-packages.txt
other_list=$(dirname "${BASH_SOURCE[0]}")/other-packages.txt

# Prints "PACKAGE REASON" for each package of the given purposes.
packages_for() {
    local package purpose reason
    while read -r package purpose reason; do
        if [[ $package != \#* && -n $purpose && " $* " == *" $purpose "* ]]; then
            echo "$package $reason"
        fi
    done <"$package_list"
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

install_missing() {
    local package reason missing=() as_root=() unknown=()
    while read -r package reason; do
        if ! is_installed "$package"; then
            ((${#missing[@]} > 0)) || echo "Shardwise needs these packages, and will install them:"
            printf '  %-34s %s\n' "$package" "$reason"
            missing+=("$package")
        fi
    done <<<"$(packages_for "$@")"
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That takes root, and there is no sudo. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        echo "That takes root, so sudo may ask for your password."
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq </dev/null || echo "The package lists could not be refreshed. Trying with the old ones."
    for package in "${missing[@]}"; do
        [[ $(apt-cache show "$package" 2>/dev/null) ]] || unknown+=("$package")
    done
    if ((${#unknown[@]} > 0)); then
        echo "Nothing was installed, because apt does not know these packages: ${unknown[*]}"
        echo "Shardwise needs Debian 12, Ubuntu 24.04 or a later system. On Ubuntu, turn on the universe repository."
        return 1
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null
}

# other_packages SYSTEM PURPOSE...
other_packages() {
    local system purpose packages
    while read -r system purpose packages; do
        if [[ $system == "$1" && " ${*:2} " == *" $purpose "* ]]; then
            printf ' %s' "$packages"
        fi
    done <"$other_list"
}

list_needs() {
    local tool
    echo "This system has no apt, so nothing is installed for you. These commands install what Shardwise needs."
    echo "On Fedora:  sudo dnf install$(other_packages fedora "$@")"
    echo "On Arch:    sudo pacman -S --needed$(other_packages arch "$@")"
    for tool in cmake ninja; do
        command -v "$tool" >/dev/null || { echo "$tool was not found."; return 1; }
    done
    echo "Going on. CMake will name anything else that is missing."
}

provide() {
    if has_apt; then install_missing "$@"; else list_needs "$@"; fi >&2
}
