# shellcheck shell=bash
# Completes shardwise and shardwise-cli. Commands and options come from their --help.

_shardwise() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=
    local help=("$1" --language en --help)
    if [[ $1 == *shardwise-cli ]] && ((COMP_CWORD > 1)); then
        help=("$1" "${COMP_WORDS[1]}" --language en --help)
    fi

    case $before in
    simulate) [[ $1 == *shardwise-cli ]] && choices=$("${help[@]}" | sed -nE '1s/.* simulate ([^ ]+).*/\1/p' | tr '|' ' ') ;;
    --*)
        # The help names the values as <a|b>, or in a sentence: "One of a, b and c."
        choices=$("${help[@]}" 2>/dev/null | tr -s ' \n' ' ' |
            sed -nE -e "s/.* $before <([a-z0-9|-]+\|[a-z0-9-]+)>.*/\1/p" \
                -e "s/.* $before <[A-Z]+> [^<]*[Oo]ne of ([^.]*)\..*/\1/p" | sed -E 's/[|,]| and / /g')
        ;;
    esac
    if [[ -z $choices && $word == -* ]]; then
        choices=$("${help[@]}" 2>/dev/null | sed -nE 's/^ +(-h, )?(--[a-z-]+).*/\2/p')
    elif [[ $1 == *shardwise-cli ]] && ((COMP_CWORD == 1)); then
        choices=$("${help[@]}" | sed -nE 's/^  ([a-z]+)  .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _shardwise shardwise shardwise-cli
