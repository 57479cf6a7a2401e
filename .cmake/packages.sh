# shellcheck shell=sh disable=SC2154
# How ./dojo gets its packages: from Debian if it may, or else from conda-forge.
# The launcher sets $root, $build and $packages, and defines `say`.

# Outside the checkout, whose path may hold a space, which conda's compilers cannot bear.
conda_home=${XDG_DATA_HOME:-${HOME-}/.local/share}/life-kata/conda
# This link records that the build folder was made from conda-forge's packages.
conda_link=$build/conda
users_path=$PATH

# Fails only if there is no apt, or no right to use it.
install_from_debian() {
  command -v apt-get >/dev/null || return 1
  set --
  for package in $packages; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || set -- "$@" "$package"
  done
  [ $# -gt 0 ] || return 0
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  [ -z "$as_root" ] || command -v sudo >/dev/null || return 1
  say "Installing what is missing: ${as_root:+sudo }apt-get install $*"
  [ -z "$as_root" ] || sudo true || return 1
  $as_root apt-get update -qq >&2 || true
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >&2 ||
    say "Could not install them. Going on with what is here. If that fails, try DOJO_PACKAGES=conda."
}

find_conda() {
  PATH=$users_path sh -c 'command -v micromamba || command -v mamba || command -v conda'
}

# The three installers read environment.yml in different ways, but all take a list of names.
install_from_conda() {
  wanted=$(sed -n '/^dependencies:/,$s/^  - //p' "$root/environment.yml")
  [ "$(uname)" != Linux ] || wanted="$wanted gxx bubblewrap nodejs"
  if [ "$wanted" != "$(cat "$conda_home/.wanted" 2>/dev/null)" ]; then
    installer=$(find_conda) || {
      say "To get the packages without root or apt, put micromamba, mamba or conda on your PATH."
      say "micromamba is one file: https://mamba.readthedocs.io (on a Mac: brew install micromamba)."
      return 1
    }
    say "Installing packages from conda-forge in $conda_home. This downloads about 500 MB."
    verb=$([ -f "$conda_home/.wanted" ] && echo install || echo create)
    # shellcheck disable=SC2086
    "$installer" "$verb" --yes --quiet --prefix "$conda_home" --override-channels -c conda-forge $wanted >&2 ||
      return 1
    printf '%s\n' "$wanted" >"$conda_home/.wanted"
  fi
  if [ ! -d "$conda_link" ]; then
    mkdir -p "$build"
    rm -rf "$conda_link" "$build/build.ninja" "$build/kata" "$build"/.ready-*
    ln -s "$conda_home" "$conda_link"
  fi
  use_our_conda_environment
  [ "$(uname)" != Linux ] || install_editor
}

# conda-forge lacks the room's editor, so it comes from its makers' own package.
install_editor() {
  [ -d "$conda_home/editor/node_modules/codemirror" ] ||
    npm install --loglevel=error --no-audit --no-update-notifier --prefix "$conda_home/editor" codemirror@5 >&2 ||
    say "Could not install CodeMirror with npm. Only ./dojo host needs it."
}

install_missing_packages() {
  if [ "${DOJO_PACKAGES-}" = conda ] || [ -L "$conda_link" ]; then
    install_from_conda || exit 2
  elif ! install_from_debian && ! install_from_conda; then
    command -v cmake >/dev/null || exit 2
    say "Going on with what is here."
  fi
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

case ${DOJO_PACKAGES-} in
  '' | conda) ;;
  *) say "dojo: DOJO_PACKAGES is '$DOJO_PACKAGES', but can only be 'conda' or empty." && exit 2 ;;
esac

if [ -f "$conda_link/.wanted" ]; then
  use_our_conda_environment
elif [ "${DOJO_PACKAGES-}" = conda ] || [ -L "$conda_link" ]; then
  install_missing_packages
elif command -v apt-get >/dev/null; then
  leave_other_conda_environments
fi
