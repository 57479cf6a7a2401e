# shellcheck shell=sh disable=SC2154,SC2046,SC2086
# Packages from conda-forge. The launcher sets $root, $build and $groups, and defines `say`.

# Outside the checkout, whose path may hold a space, which conda's compilers cannot bear.
conda_home=${XDG_DATA_HOME:-${HOME-}/.local/share}/life-kata/conda
# This link records that the build folder was made from conda-forge's packages.
conda_link=$build/conda
users_path=$PATH

find_conda() {
  PATH=$users_path sh -c 'command -v micromamba || command -v mamba || command -v conda'
}

# conda_packages GROUP...: the three installers read environment.yml in different ways, but all take
# a list of names.
conda_packages() {
  for group in "$@"; do
    sed -n "s/^  - \([^ ]*\) *#.* $group\( .*\)\{0,1\}\$/\1/p" "$root/environment.yml"
    case $group-$(uname) in
      kata-Linux) echo gxx ;;
      kata-*) echo clangxx ;;
      room-Linux) printf '%s\n' bubblewrap nodejs ;;
    esac
  done | sort -u
}

installed_from_conda() { ls "$conda_home/conda-meta" 2>/dev/null || true; }

# add_from_conda PACKAGE...: all of them, or none.
add_from_conda() {
  set -- $(without "$(cat "$conda_home/.wanted" 2>/dev/null)" "$@")
  [ $# -gt 0 ] || return 0
  say "Installing from conda-forge in $conda_home: $*"
  verb=$([ -f "$conda_home/.wanted" ] && echo install || echo create)
  "$(find_conda)" "$verb" --yes --quiet --prefix "$conda_home" --override-channels -c conda-forge "$@" >&2 &&
    printf '%s\n' "$@" >>"$conda_home/.wanted"
}

# conda-forge lacks some libraries on some processors, and one that is missing fails the whole list.
add_what_conda_has() {
  add_from_conda $(conda_packages $groups) && return
  add_from_conda $(conda_packages kata) || return 1
  for package in $(conda_packages $groups); do
    add_from_conda "$package" || say "conda-forge could not supply $package. Going on without it."
  done
}

# conda-forge lacks the room's editor, so it comes from its makers' own package.
install_editor() {
  [ -d "$conda_home/editor/node_modules/codemirror" ] ||
    npm install --loglevel=error --no-audit --no-update-notifier --prefix "$conda_home/editor" codemirror@5 >&2 ||
    say "Could not install CodeMirror with npm. Only ./dojo host needs it."
}

# A new package may replace an old one, and its files are not dated so that Ninja would notice.
adopt_conda_environment() {
  if [ ! -d "$conda_link" ] ||
    [ -n "$(without "$(installed_from_conda)" $(cat "$build/.conda-packages" 2>/dev/null))" ]; then
    forget_build
    mkdir -p "$build"
    rm -f "$conda_link"
    ln -s "$conda_home" "$conda_link"
  fi
  installed_from_conda >"$build/.conda-packages"
  use_our_conda_environment
}

install_from_conda() {
  if find_conda >/dev/null; then
    add_what_conda_has || return 1
  elif [ ! -f "$conda_home/.wanted" ] ||
    [ -n "$(without "$(cat "$conda_home/.wanted")" $(conda_packages $groups))" ]; then
    say "To get the packages from conda-forge, put micromamba, mamba or conda on your PATH."
    say "micromamba is one file: https://mamba.readthedocs.io (on a Mac: brew install micromamba)."
    [ -d "$conda_link" ] || return 1
  fi
  adopt_conda_environment
  case "$(uname) $groups" in Linux*room*) install_editor ;; esac
}

# CMake would take some libraries from such an environment and the rest from elsewhere.
leave_other_conda_environments() {
  rest=$PATH: kept=
  while [ -n "$rest" ]; do
    [ -d "${rest%%:*}/../conda-meta" ] || kept=$kept:${rest%%:*}
    rest=${rest#*:}
  done
  PATH=${kept#:}
  unset CONDA_PREFIX
  [ -z "${CONDA_BUILD_SYSROOT-}" ] || unset CXX CXXFLAGS LDFLAGS CMAKE_PREFIX_PATH CONDA_BUILD_SYSROOT
}

use_our_conda_environment() {
  leave_other_conda_environments
  export PATH="$conda_home/bin:$PATH" CMAKE_PREFIX_PATH="$conda_home" CMAKE_GENERATOR=Ninja
  if [ -x "$conda_home/bin/g++" ]; then
    export CXX="${CXX:-g++}"
  else
    export CXX="${CXX:-clang++}" SDKROOT="${SDKROOT:-$(xcrun --show-sdk-path)}"
  fi
}
