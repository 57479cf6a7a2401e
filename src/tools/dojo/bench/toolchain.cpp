#include "dojo/bench/toolchain.hpp"

#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

#include "dojo/bench/bench.hpp"
#include "dojo/bench/cache.hpp"
#include "support/file_lock.hpp"
#include "support/gcc_library.hpp"

namespace dojo {
namespace {

const Words precompiled_headers{
    "algorithm", "array",  "chrono", "compare", "functional",    "map",           "numeric",
    "optional",  "ranges", "set",    "string",  "unordered_map", "unordered_set", "vector"};

std::string prelude_text(Flavour flavour) {
  const bool has_all = flavour == Flavour::quick || flavour == Flavour::sanitized;
  const Words first{flavour == Flavour::gtest_first ? "gtest/gtest.h" : "gmock/gmock.h"};
  return each(has_all ? first + precompiled_headers : first,
              [](auto& it) { return "#include <" + it + ">\n"; });
}

bool is_a_standard(const std::string& flag) {
  static const std::set<std::string> years{"14", "17", "20", "23", "2a", "2b"};
  return (flag.starts_with("-std=c++") || flag.starts_with("-std=gnu++")) &&
         years.contains(flag.substr(flag.rfind('+') + 1));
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
  const std::string folder = fs::path{LIFE_GOOGLETEST_HOME} / "lib";
  return googletest_flags().empty() ? Words{} : Words{"-L", folder, "-Wl,-rpath," + folder};
}

// In pieces, because making room for all of a prelude takes longer than reading it.
std::string checksum_of(const fs::path& file) {
  std::ifstream in{file, std::ios::binary};
  std::string sums;
  for (std::string piece(65536, ' '); in.read(piece.data(), std::ssize(piece)).gcount() > 0;) {
    sums += support::fingerprint({piece.data(), static_cast<std::size_t>(in.gcount())});
  }
  return support::fingerprint(sums);
}

// gold and ld.lld write only ELF.
#ifdef __APPLE__
constexpr bool has_a_choice_of_linkers = false;
#else
constexpr bool has_a_choice_of_linkers = true;
#endif

constexpr const char* place_of_objects = "-lthe-objects";

// clang takes as long to start as lld takes to link, so what it would run is remembered.
Words run_by_clang(const Words& command) {
  const auto key = key_for(command + Words{support::environment("LIBRARY_PATH")}, {});
  const auto known = bench_cache.recall(key);
  const auto answer = known ? *known : support::run({.words = command + Words{"-###"}}).errors;
  if (!support::contains(answer, place_of_objects) || support::contains(answer, "error: ")) {
    throw support::Error{"{} did not say how to link:\n{}", command.front(), answer};
  }
  std::istringstream last_line{std::string{support::lines_of(answer).back()}};
  Words words;
  for (std::string word; last_line >> std::quoted(word);) {
    words.push_back(word);
  }
  if (!known) {
    const auto files = only(command + words, [](auto& word) { return word.starts_with('/'); });
    bench_cache.remember(key, answer, {files.begin(), files.end()});
  }
  return words;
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

Words Toolchain::flags_for(Flavour flavour, const Words& dialect) const {
  const auto warnings = is_among(dialect, "-Werror") ? Words{} : Words{"-Wall", "-Wextra"};
  const auto checked = warnings + Words{"-D_GLIBCXX_ASSERTIONS"};
  const std::map<Flavour, Words> flags{
      {Flavour::quick, checked},
      {Flavour::sanitized, checked + Words{sanitizers, "-fno-sanitize-recover=all", "-gdwarf-4",
                                           is_clang_ ? "-gline-tables-only" : "-g1"}},
      {Flavour::optimised, {"-w", "-O2", "-DNDEBUG"}}};
  return Words{compiler_, "-std=c++20", "-pthread", "-fdiagnostics-color=never", "-pipe"} +
         library_flags_ + googletest_flags() +
         (flags.contains(flavour) ? flags.at(flavour) : Words{"-w"}) + dialect;
}

// A precompiled header names its source by path, so a cache that has moved needs a new one.
fs::path Toolchain::prelude_for(Flavour flavour, const Words& dialect) const {
  const auto preludes = support::cache_folder("preludes");
  const Code text{{"", prelude_text(flavour)}};
  const auto key =
      key_for(flags_for(flavour, only(dialect, is_a_standard)) + Words{identity_, preludes}, text);
  return preludes / support::fingerprint(key) / "prelude.hpp";
}

Words Toolchain::compile(Flavour flavour, const Words& dialect) {
  if (!has_a_prelude(flavour, dialect)) {
    return flags_for(flavour, dialect);
  }
  const auto header = prelude_for(flavour, dialect);
  // Reading all of it takes a while, so that waits until it has been touched or a compile fails.
  const auto stamps = [&] {
    return support::stamp_of(header) + support::stamp_of(header.string() + ".gch");
  };
  if (const auto known = header.parent_path() / "stamps"; text_if_there(known) != stamps()) {
    repair(flavour, false, dialect);
    support::write_file(known, stamps());
  }
  return flags_for(flavour, dialect) + Words{"-include", header};
}

// A prelude is made outside any sandbox, so of an author's flags it takes only the standard.
bool Toolchain::repair(Flavour flavour, bool is_out_of_date, const Words& dialect) {
  if (!has_a_prelude(flavour, dialect)) {
    return false;
  }
  const auto header = prelude_for(flavour, dialect);
  const auto folder = header.parent_path();
  const support::FileLock lock{folder / "lock"};
  const auto checksums = [&] {
    return checksum_of(header) + checksum_of(folder / "prelude.hpp.gch");
  };
  if (!is_out_of_date && text_if_there(folder / "checksums") == checksums()) {
    return false;
  }
  if (flavour == Flavour::sanitized) {
    require_sanitizers();
  } else if (flavour == Flavour::quick) {
    std::cerr << "Precompiling GoogleMock, once only...\n";
  }
  support::write_file(header, prelude_text(flavour));
  const auto options =
      is_clang_ ? Words{"-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"} : Words{};
  const auto outcome =
      Bench::trusting().run({.words = flags_for(flavour, only(dialect, is_a_standard)) + options +
                                      Words{"-c", "-xc++-header", header, "-o", "draft"},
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
  const support::TemporaryFolder folder;
  support::write_file(folder / "probe.cpp",
                      "extern \"C\" void __asan_init();\n"
                      "int main() { __asan_init(); }\n");
  const auto flags = library_flags_ + Words{sanitizers, "probe.cpp", "-o", "probe"};
  auto outcome = support::run({.words = Words{compiler_} + flags, .folder = folder.path()});
  if (outcome.succeeded()) {
    outcome = support::run(
        {.words = {folder / "probe"}, .environment = {{"ASAN_OPTIONS", "detect_leaks=0"}}});
  }
  if (!outcome.succeeded()) {
    throw support::Error{
        "the sanitizers do not work with {}, so a fault of memory cannot be judged here. Run "
        "'./dojo setup' to install them (libclang-rt-19-dev), or name another compiler in "
        "DOJO_CXX.\n{}",
        compiler_.string(), excerpt(outcome.errors, 5)};
  }
}

bool has_a_prelude(Flavour flavour, const Words& dialect) {
  const bool is_plain = flavour == Flavour::bare || flavour == Flavour::optimised;
  return !is_plain && std::ranges::all_of(dialect, [](const auto& flag) {
    return is_a_standard(flag) || flag.starts_with("-W") || flag.starts_with("-pedantic") ||
           flag == "-g" || flag == "-O0" || flag == "-pthread" ||
           (flag.starts_with("-D") && !flag.starts_with("-D_") && !flag.starts_with("-DGTEST"));
  });
}

Words standard_header_flags() {
  return each(precompiled_headers, [](auto& header) { return Words{"-include", header}; });
}

Words googletest_flags() {
  const fs::path home = LIFE_GOOGLETEST_HOME;
  return home / "" != "/usr/" && fs::exists(home / "include/gmock")
             ? Words{"-isystem", home / "include"}
             : Words{};
}

Linker::Linker(const fs::path& compiler, bool is_clang, const Words& library_flags)
    : start_{Words{compiler, "-pthread", "-o", "tests"} + library_flags} {
  const auto lld = canonical(compiler).parent_path() / "ld.lld";
  if (has_a_choice_of_linkers && is_clang && exists(lld)) {
    start_ = start_ + Words{"--ld-path=" + lld.string(), "-Wl,--threads=1"};
    is_lld_ = true;
  } else if (has_a_choice_of_linkers && support::find_program("ld.gold")) {
    start_.emplace_back("-fuse-ld=gold");
  }
}

Words Linker::command(const Words& objects, const Words& flags) const {
  const auto whole =
      start_ + Words{place_of_objects} + flags + Words{"-lgmock", "-lgtest_main", "-lgtest"};
  Words words;
  for (const auto& word : is_lld_ ? run_by_clang(whole) : whole) {
    words = std::move(words) + (word == place_of_objects ? objects : Words{word});
  }
  return words;
}

}  // namespace dojo
