# shellcheck shell=bash
# Provides `provide PURPOSE...`, which sees to the packages of debian-packages.txt.

package_list=$(dirname "${BASH_SOURCE[0]}")/debian-packages.txt

# Prints "PACKAGE REASON" for each package of the given purposes.
packages_for() {
    local package purpose reason
    while read -r package purpose reason; do
        if [[ $package != \#* && -n $purpose && " $* " == *" $purpose "* ]]; then
            echo "$package $reason"
        fi
    done <"$package_list"
}

is_debian() {
    grep -qsx 'ID=debian' /etc/os-release && command -v apt-get >/dev/null
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

install_missing() {
    local package reason missing=() as_root=()
    while read -r package reason; do
        if ! is_installed "$package"; then
            ((${#missing[@]} > 0)) || echo "Shardwise needs these Debian packages, and will install them:"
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
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null
}

list_needs() {
    local package reason tool
    echo "This is not Debian, so nothing is installed for you. Shardwise needs the like of:"
    while read -r package reason; do
        printf '  %-34s %s\n' "$package" "$reason"
    done <<<"$(packages_for "$@")"
    for tool in cmake ninja; do
        command -v "$tool" >/dev/null || { echo "$tool was not found."; return 1; }
    done
    echo "Going on. CMake will name anything else that is missing."
}

provide() {
    if is_debian; then install_missing "$@"; else list_needs "$@"; fi >&2
}
