# shellcheck shell=sh disable=SC2154,SC2046,SC2086
# Packages from apt. The launcher sets $groups and defines `say`.

debian_packages() {
  for group in $groups; do
    case $group in
      kata) echo g++ cmake make libgmock-dev libgtest-dev ;;
      tools) echo ninja-build git pkg-config libcli11-dev libfmt-dev libutfcpp-dev libuv1-dev \
        nlohmann-json3-dev zlib1g-dev ;;
      checker) echo libclang-19-dev libtomlplusplus-dev ;;
      # The sanitizers are in libclang-rt, and the program that tells them a crash's line is in llvm.
      dojo) echo clang-19 lld-19 libclang-rt-19-dev llvm-19 libcmark-gfm-dev \
        libcmark-gfm-extensions-dev libhwy-dev ;;
      life) echo libcpp-httplib-dev libeigen3-dev libgif-dev libhwy-dev libncurses-dev ;;
      room) echo bubblewrap libcpp-httplib-dev libjs-codemirror ;;
      tests) echo libbenchmark-dev librapidcheck-dev ;;
    esac
  done
}

# installed_from_debian PACKAGE...: those of them that are, one a line.
installed_from_debian() {
  dpkg-query -W -f '${Package} ${Status}\n' "$@" 2>/dev/null | sed -n 's/ .* ok installed$//p'
}

# The version that apt would install, if any.
offered_by_apt() {
  LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: \([0-9]*:\)\{0,1\}\([0-9]\)/\2/p'
}

# is_older PROGRAM VERSION: the program on the PATH, or else the one that apt offers.
is_older() {
  version=$("$1" --version 2>/dev/null | sed -n '1s/.* \([0-9][0-9]*\.[0-9][0-9.]*\).*/\1/p')
  version=${version:-$(offered_by_apt "$1")}
  [ -n "$version" ] && ! printf '%s\n' "$2" "$version" | sort -CV &&
    say "This system's $1 is $version, and the kata needs $2 or newer."
}

debian_is_too_old() { is_older cmake 3.25 || { [ -z "${CXX-}" ] && is_older g++ 12; }; }

# Sets $as_root, which is empty or sudo. Fails if we have no right to use apt.
become_root() {
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  [ -z "$as_root" ] || command -v sudo >/dev/null || return 1
  say "Installing what is missing: ${as_root:+sudo }apt-get install $*"
  [ -z "$as_root" ] || sudo true
}

# Sets $offered to those that apt knows, because one unknown name would stop it from installing any.
# Fails if the job needs one of the others.
ask_apt_for() {
  lacking=''
  for package in "$@"; do
    if [ -n "$(offered_by_apt "$package")" ]; then
      offered="$offered $package"
    else
      say "apt has no $package."
      lacking="$lacking $package"
    fi
  done
  [ -z "$(without "$(printf '%s\n' ${DOJO_EXTRA_PACKAGES-})" $lacking)" ]
}

install_what_apt_offered() {
  set -- $offered
  offered=''
  [ $# = 0 ] || $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq \
    -o DPkg::Lock::Timeout=120 --no-install-recommends "$@" >&2
}

# Fails if apt cannot deliver all that the job needs.
install_from_debian() {
  offered=''
  command -v apt-get >/dev/null || return 1
  wanted=$(printf '%s\n' $(debian_packages) ${DOJO_EXTRA_PACKAGES-} | sort -u)
  set -- $(without "$(installed_from_debian $wanted)" $wanted)
  if [ $# -gt 0 ]; then
    become_root "$@" || return 1
    $as_root apt-get update -qq >&2 || true
  fi
  ! debian_is_too_old && ask_apt_for "$@" && install_what_apt_offered
}
