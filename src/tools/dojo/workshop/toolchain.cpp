#include "dojo/workshop/toolchain.hpp"

#include <unistd.h>

#include <iostream>

#include "dojo/workshop/exercise.hpp"
#include "dojo/workshop/verdict.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prelude = R"(#include <gmock/gmock.h>
#include <algorithm>
#include <array>
#include <chrono>
#include <compare>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
)";

fs::path find_compiler() {
  const auto chosen = support::environment("DOJO_CXX");
  for (const auto& name :
       chosen.empty() ? Words{"clang++-19", "g++", "clang++", "c++"} : Words{chosen}) {
    if (const auto path = support::find_program(name)) {
      return *path;
    }
  }
  throw support::Error{"cannot find {}", chosen.empty()
                                             ? "a C++ compiler; install g++ or clang"
                                             : "the compiler that DOJO_CXX names, " + chosen};
}

Words faster_linker(bool is_clang) {
  if (is_clang && support::find_program("ld.lld-19")) {
    return {"--ld-path=ld.lld-19"};
  }
  return support::find_program("ld.gold") ? Words{"-fuse-ld=gold"} : Words{};
}

// Renamed into place when whole, because several dojos may share the cache.
void produce(const fs::path& product, const Words& words) {
  const auto draft = fmt::format("{}.{}", product.string(), getpid());
  const auto outcome = support::run({.words = words + Words{"-o", draft}});
  if (!outcome.succeeded()) {
    throw support::Error{"{} cannot build against GoogleMock; is libgmock-dev installed?\n{}",
                         words.front(), excerpt(outcome.errors, 10)};
  }
  fs::rename(draft, product);
}

}  // namespace

Toolchain::Toolchain() {
  const auto compiler = find_compiler();
  const bool is_clang = support::contains(fs::canonical(compiler).filename().string(), "clang");
  const auto kit = katas_folder() / "kit";
  flags_ = {compiler,
            "-std=c++20",
            "-Wall",
            "-Wextra",
            "-D_GLIBCXX_ASSERTIONS",
            "-pthread",
            "-fdiagnostics-color=never",
            is_clang ? "-fpch-instantiate-templates" : "-pipe"};

  auto identity = fmt::format("{} {} {}", compiler.string(),
                              fs::last_write_time(compiler).time_since_epoch().count(), prelude);
  for (const auto& file : support::files_under(kit)) {
    identity += support::read_file(kit / file);
  }
  // A precompiled header names its source by path, so a cache that has moved needs a new one.
  identity += support::cache_folder(".").string();
  cache_ = support::cache_folder("toolchain-" + support::fingerprint(identity));
  compile_ = flags_ + Words{"-include", cache_ / "prelude.hpp"};
  link_ = Words{compiler, "-pthread"} + faster_linker(is_clang);
  libraries_ = {cache_ / "kit.o", "-lgmock", "-lgtest_main", "-lgtest"};
  if (!fs::exists(cache_ / "kit.o")) {
    std::cerr << "Precompiling GoogleMock, once only...\n";
    precompile();
    produce(cache_ / "kit.o", compile_ + Words{"-I", katas_folder(), "-c", kit / "picture.cpp"});
  }
}

void Toolchain::precompile() const {
  const auto header = cache_ / "prelude.hpp";
  if (!fs::exists(header)) {
    support::write_file(header, prelude);
  }
  produce(cache_ / "prelude.hpp.gch", flags_ + Words{"-x", "c++-header", header});
}

}  // namespace dojo
