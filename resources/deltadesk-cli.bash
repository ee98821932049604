# Completion for deltadesk-cli. Commands and options come from the program's own help.
_deltadesk_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} choices=
    if ((COMP_CWORD == 1)); then
        choices=$("$1" --help | sed -n 's/^  \([a-z-]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        choices=$("$1" "$command" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\) .*/\1/p')
    elif ((COMP_CWORD == 2)); then
        case $command in
        table) choices='add set list remove pause resume' ;;
        plan) choices='add set list remove' ;;
        connection) choices='set test add remove list' ;;
        alert) choices='add list remove test' ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _deltadesk_cli deltadesk-cli
