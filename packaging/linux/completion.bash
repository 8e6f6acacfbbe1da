# shellcheck shell=bash
# Completes shardwise and shardwise-cli. Commands and options come from their --help.

_shardwise() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=
    local help=("$1" --language en --help)
    if [[ $1 == *shardwise-cli ]] && ((COMP_CWORD > 1)); then
        help=("$1" "${COMP_WORDS[1]}" --language en --help)
    fi

    case $before in
    --screen) choices="decide tensor simulate cluster plan learn" ;;
    --topic) choices="collectives zero pipeline together context experts" ;;
    simulate) [[ $1 == *shardwise-cli ]] && choices="collective step context experts" ;;
    --theme) choices="light dark projector" ;;
    --language) choices="en de zh_CN" ;;
    --*) choices=$("${help[@]}" 2>/dev/null | sed -nE "s/^ +$before <([a-z0-9|-]+\|[a-z0-9-]+)>.*/\1/p" | tr '|' ' ') ;;
    esac
    if [[ -z $choices && $word == -* ]]; then
        choices=$("${help[@]}" 2>/dev/null | sed -nE 's/^ +(-h, )?(--[a-z-]+).*/\2/p')
    elif [[ $1 == *shardwise-cli ]] && ((COMP_CWORD == 1)); then
        choices=$("${help[@]}" | sed -nE 's/^  ([a-z]+)  .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _shardwise shardwise shardwise-cli
