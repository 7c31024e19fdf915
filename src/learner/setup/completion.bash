# shellcheck shell=bash
# Bash completion for kata. `kata completion` prints this with the commands filled in.

# The katas of the workspace that the command would use, else the installed ones.
_kata_names() {
  local root=$PWD manifest folder
  [[ $1 != */* || ! -d ${1%/*}/katas ]] || root=$(realpath "${1%/*}")
  root=${KATA_WORKSPACE:-$root}
  while [[ $root == */* && ! -d $root/katas ]]; do root=${root%/*}; done
  [[ -d $root/katas ]] || root=$(dirname "$(realpath -m "$(command -v "$1" || echo .)")")/../share/kata
  for manifest in "$root"/katas/*/kata.toml; do
    folder=${manifest%/*}
    folder=${folder##*/}
    [[ ! -f $manifest ]] || echo "${folder#*-}"
  done
}

# Where it offers nothing, bash offers file names.
_kata() {
  local word=${COMP_WORDS[COMP_CWORD]} commands options=() positionals=() choices=() wanted='' i
  local -A takes=()
  # @COMMANDS@
  if ((COMP_CWORD == 1)); then
    choices=("${commands[@]}" --help --version)
  elif [[ $word == -* ]]; then
    choices=("${options[@]}" --help)
  else
    for ((i = 2; i < COMP_CWORD; i++)); do
      if [[ -n $wanted ]]; then
        wanted=''
      elif [[ ${COMP_WORDS[i]} == -* ]]; then
        wanted=${takes[${COMP_WORDS[i]}]:-}
      else
        positionals=("${positionals[@]:1}")
      fi
    done
    [[ ${wanted:-${positionals[0]:-}} != KATA* ]] || mapfile -t choices < <(_kata_names "$1")
  fi
  COMPREPLY=()
  for i in "${choices[@]}"; do
    [[ $i != "$word"* ]] || COMPREPLY+=("$i")
  done
}

complete -o default -F _kata kata
