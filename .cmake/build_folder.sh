# shellcheck shell=sh disable=SC2154
# When ./dojo may trust the build folder. The launcher sets $root, $build and $job.

# Without its log, Ninja builds everything again. Files of the user's own in build/ stay.
forget_build() {
  rm -rf "$build/CMakeCache.txt" "$build/build.ninja" "$build/.ninja_log" "$build/kata" "$build"/.ready-*
}

# CMake writes whole paths, so its files are no use in a checkout that was moved or copied, or
# whose compiler has gone.
forget_build_if_moved() {
  for cache in "$build/CMakeCache.txt" "$build/kata/CMakeCache.txt"; do
    [ -f "$cache" ] || continue
    made_in=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$cache")
    # shellcheck disable=SC3013 # Every shell that we know of has -ef.
    if [ -n "$made_in" ] && ! [ "$made_in" -ef "$root" ]; then
      say "This checkout was built in $made_in, so it must be built again."
      forget_build
    fi
    compiler=$(sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' "$cache" 2>/dev/null) || true
    [ -z "$compiler" ] || command -v "$compiler" >/dev/null || forget_build
  done
}

# What a job asks for and what the machine has. A rebuilt container keeps build/ and loses packages.
circumstances() {
  cat "$0" "$root/.cmake/debian.sh" "$root/environment.yml"
  command -v cmake || true
  command -v ninja || true
  installed_packages
}

is_ready() { circumstances | cmp -s - "$build/.ready-$job"; }

mark_ready() { circumstances >"$build/.ready-$job"; }
