# shellcheck shell=sh disable=SC2154,SC2046
# Where ./dojo gets its packages: from apt if that can deliver, or else from conda-forge.

# shellcheck source=.cmake/debian.sh
. "$root/.cmake/debian.sh"
# shellcheck source=.cmake/conda.sh
. "$root/.cmake/conda.sh"

# without LINES WORD...: the words that are not among the lines.
without() {
  known=$1 && shift
  [ $# = 0 ] || printf '%s\n' "$@" | grep -vxF -e "${known:-/}" || true
}

installed_packages() {
  if [ -L "$conda_link" ]; then
    installed_from_conda
  elif command -v apt-get >/dev/null; then
    installed_from_debian $(debian_packages)
  fi
}

install_missing_packages() {
  if [ "${DOJO_PACKAGES-}" = conda ] || [ -L "$conda_link" ]; then
    install_from_conda || exit 2
  elif ! install_from_debian && ! install_from_conda; then
    install_what_apt_offered || true
    command -v cmake >/dev/null || exit 2
    say "Going on with what is here."
  fi
}

choose_environment() {
  case ${DOJO_PACKAGES-} in
    '' | conda) ;;
    *) say "dojo: DOJO_PACKAGES is '$DOJO_PACKAGES', but can only be 'conda' or empty." && exit 2 ;;
  esac
  # The environment is gone and cannot be made again, as in a container that shares this folder.
  if [ -L "$conda_link" ] && [ ! -d "$conda_link" ] && ! find_conda >/dev/null; then
    rm "$conda_link" && forget_build
  fi
  if [ -f "$conda_link/.wanted" ]; then
    use_our_conda_environment
  elif [ "${DOJO_PACKAGES-}" = conda ] || [ -L "$conda_link" ]; then
    install_missing_packages
  elif command -v apt-get >/dev/null; then
    leave_other_conda_environments
  fi
}
