#include "dojo/bench/toolchain.hpp"

#include <algorithm>
#include <iostream>

#include "dojo/bench/bench.hpp"
#include "dojo/bench/cache.hpp"
#include "dojo/bench/sanitizers.hpp"
#include "dojo/bench/verdict.hpp"
#include "support/cache.hpp"
#include "support/environment.hpp"
#include "support/file_lock.hpp"
#include "support/files.hpp"
#include "support/gcc_library.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

std::string prelude_text(Flavour flavour) {
  if (flavour == Flavour::bare || flavour == Flavour::optimised) {
    return "";
  }
  std::string text = "#include <gmock/gmock.h>\n";
  for (const auto& header : flavour == Flavour::gmock_first ? Words{} : precompiled_headers()) {
    text += fmt::format("#include <{}>\n", header);
  }
  return text;
}

// The build found the clang that goes with the checker, whatever its name.
fs::path find_compiler() {
  const auto chosen = support::environment("DOJO_CXX");
  for (const auto& name :
       chosen.empty() ? Words{LIFE_FAST_COMPILER, "g++", "clang++", "c++"} : Words{chosen}) {
    if (const auto path = support::find_program(name)) {
      return *path;
    }
  }
  throw support::Error{"cannot find {}", chosen.empty()
                                             ? "a C++ compiler; install g++ or clang"
                                             : "the compiler that DOJO_CXX names, " + chosen};
}

Words googletest_library_flags() {
  const auto libraries = fs::path{LIFE_GOOGLETEST_HOME} / "lib";
  return googletest_flags().empty() ? Words{}
                                    : Words{"-L", libraries, "-Wl,-rpath," + libraries.string()};
}

std::string checksum_of(const fs::path& file) {
  return fs::is_regular_file(file) ? support::fingerprint(support::read_file(file)) : "missing";
}

}  // namespace

Toolchain& Toolchain::chosen() {
  static Toolchain toolchain;
  return toolchain;
}

Toolchain::Toolchain()
    : compiler_{find_compiler()},
      is_clang_{support::contains(fs::canonical(compiler_).filename().string(), "clang")},
      library_flags_{is_clang_ ? support::gcc_library_flags(fs::canonical(compiler_)) : Words{}},
      linker_{compiler_, is_clang_, library_flags_ + googletest_library_flags()},
      identity_{support::stamp_of(compiler_) +
                support::stamp_of(fs::path{LIFE_GOOGLETEST_HOME} / "include/gmock/gmock.h")} {}

Words Toolchain::flags_for(Flavour flavour) const {
  const Words checked{"-Wall", "-Wextra", "-D_GLIBCXX_ASSERTIONS"};
  const std::map<Flavour, Words> flags{
      {Flavour::quick, checked},
      {Flavour::sanitized, checked + Words{sanitizers, "-fno-sanitize-recover=all", "-gdwarf-4",
                                           is_clang_ ? "-gline-tables-only" : "-g1"}},
      {Flavour::bare, {"-w"}},
      {Flavour::gmock_first, {"-w"}},
      {Flavour::optimised, {"-w", "-O2", "-DNDEBUG"}}};
  return Words{compiler_, "-std=c++20", "-pthread", "-fdiagnostics-color=never", "-pipe"} +
         library_flags_ + googletest_flags() + flags.at(flavour);
}

// A precompiled header names its source by path, so a cache that has moved needs a new one.
fs::path Toolchain::prelude_for(Flavour flavour) const {
  const auto preludes = support::cache_folder("preludes");
  const Code text{{"", prelude_text(flavour)}};
  const auto key = key_for(flags_for(flavour) + Words{identity_, preludes}, text);
  return preludes / support::fingerprint(key) / "prelude.hpp";
}

Words Toolchain::compile(Flavour flavour) {
  if (prelude_text(flavour).empty()) {
    return flags_for(flavour);
  }
  const std::scoped_lock lock{preparing_};
  if (!prepared_.contains(flavour)) {
    repair(flavour, false);
    prepared_[flavour] = prelude_for(flavour);
  }
  return flags_for(flavour) + Words{"-include", prepared_[flavour]};
}

bool Toolchain::repair(Flavour flavour, bool is_out_of_date) {
  if (prelude_text(flavour).empty()) {
    return false;
  }
  const auto header = prelude_for(flavour);
  const auto folder = header.parent_path();
  const support::FileLock lock{folder / "lock"};
  const auto checksums = [&] {
    return checksum_of(header) + checksum_of(folder / "prelude.hpp.gch");
  };
  if (!is_out_of_date && fs::exists(folder / "checksums") &&
      support::read_file(folder / "checksums") == checksums()) {
    return false;
  }
  if (flavour == Flavour::sanitized) {
    require_sanitizers();
  }
  std::cerr << "Precompiling GoogleMock, once only...\n";
  support::write_file(header, prelude_text(flavour));
  const auto options =
      is_clang_ ? Words{"-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"} : Words{};
  const auto outcome = Bench::trusting().run(
      {.words = flags_for(flavour) + options + Words{"-c", "-xc++-header", header, "-o", "draft"},
       .folder = folder});
  if (!outcome.succeeded()) {
    throw support::Error{"{} cannot precompile GoogleMock; {}?\n{}", compiler_.string(),
                         support::contains(outcome.errors, "gmock.h' file not found") ||
                                 support::contains(outcome.errors, "gmock.h: No such")
                             ? "is it installed (libgmock-dev)"
                             : "does it have C++20's library",
                         excerpt(outcome.errors, 10)};
  }
  fs::rename(folder / "draft", folder / "prelude.hpp.gch");
  support::write_file(folder / "checksums", checksums());
  return true;
}

void Toolchain::require_sanitizers() const {
  dojo::require_sanitizers(Words{compiler_} + library_flags_);
}

Words Toolchain::link(const Words& objects, const Words& flags, bool is_sanitized) {
  return linker_.command(objects, is_sanitized ? flags + Words{sanitizers} : flags);
}

Words precompiled_headers() {
  return {"algorithm", "array",  "chrono", "compare", "functional",    "map",           "numeric",
          "optional",  "ranges", "set",    "string",  "unordered_map", "unordered_set", "vector"};
}

Words googletest_flags() {
  const fs::path home = LIFE_GOOGLETEST_HOME;
  return home / "" != "/usr/" && fs::exists(home / "include/gmock")
             ? Words{"-isystem", home / "include"}
             : Words{};
}

}  // namespace dojo
