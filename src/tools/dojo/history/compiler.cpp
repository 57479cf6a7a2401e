#include "dojo/history/compiler.hpp"

#include <unistd.h>

#include <algorithm>

#include "dojo/workshop/toolchain.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace dojo::history {
namespace {

namespace fs = std::filesystem;

constexpr const char* prelude_text = "#include <gmock/gmock.h>\n";

std::string fastest_compiler() {
  if (auto chosen = support::environment("DOJO_CXX"); !chosen.empty()) {
    return chosen;
  }
  return support::find_program("clang++-19") ? "clang++-19" : "g++";
}

std::string errors_of(const Words& words, const fs::path& folder) {
  const auto outcome =
      support::run({.words = words, .folder = folder, .environment = {{"LC_ALL", "C"}}});
  return outcome.succeeded() ? "" : outcome.errors + "error: the build stopped here\n";
}

// The product appears whole or not at all, because several replays may share the cache.
std::string produce(const fs::path& product, const Words& words, const fs::path& folder) {
  const auto draft = fmt::format("{}.{}", product.string(), getpid());
  auto errors = errors_of(words + Words{"-o", draft}, folder);
  if (errors.empty()) {
    fs::rename(draft, product);
  }
  return errors;
}

std::string preprocessed_prelude(const Words& command) {
  const support::TemporaryFolder scratch;
  support::write_file(scratch / "prelude.cpp", prelude_text);
  const auto outcome =
      support::run({.words = command + Words{"-E", "-P", "prelude.cpp"}, .folder = scratch.path()});
  if (!outcome.succeeded()) {
    throw support::Error{"{} cannot find GoogleMock; is libgmock-dev installed?\n{}",
                         command.front(), outcome.errors};
  }
  return outcome.output;
}

bool is_compiled(const std::string& file) {
  return file.ends_with(".cpp") || (file.ends_with(".hpp") && !is_test(file));
}

}  // namespace

Compiler::Compiler() : command_{fastest_compiler(), "-std=c++20", "-O0", "-w", "-pthread"} {
  const auto version = support::run({.words = {command_.front(), "--version"}}).output;
  is_clang_ = support::contains(version, "clang");
  const auto identity = support::fingerprint(version + preprocessed_prelude(command_));
  // A precompiled header names its source by path, so a cache that has moved needs a new one.
  const auto preludes = support::cache_folder("history-prelude");
  prelude_ = preludes / support::fingerprint(identity + preludes.string()) / "prelude.hpp";
  cache_ = support::cache_folder("history/" + identity);
}

std::string Compiler::build(const Code& code, const fs::path& folder) const {
  precompile();
  write_code(code, folder);
  Words files;
  Words objects;
  for (const auto& [file, content] : code) {
    if (is_compiled(file)) {
      files.push_back(file);
      objects.push_back(object_for(file, code));
    }
  }
  Words errors(files.size());
  support::in_parallel(files.size(), [&](std::size_t index) {
    errors[index] = compile(files[index], objects[index], folder);
  });
  std::erase(errors, "");
  if (!errors.empty()) {
    return errors.front();
  }
  std::erase_if(objects, [](const auto& object) { return object.ends_with(".hpp.o"); });
  const bool has_lld = is_clang_ && support::find_program("ld.lld-19");
  return errors_of(command_ + (has_lld ? Words{"--ld-path=ld.lld-19"} : Words{}) + objects +
                       Words{"-lgmock", "-lgtest_main", "-lgtest", "-o", "tests"},
                   folder);
}

void Compiler::precompile() const {
  const auto precompiled = prelude_.string() + ".gch";
  if (fs::exists(precompiled)) {
    return;
  }
  support::write_file(prelude_, prelude_text);
  // The cache goes by content, so clang must not mind a header that was merely installed again.
  const auto options =
      is_clang_ ? Words{"-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"} : Words{};
  const auto errors =
      produce(precompiled, command_ + options + Words{"-x", "c++-header", prelude_}, ".");
  if (!errors.empty()) {
    throw support::Error{"cannot precompile GoogleMock:\n{}", errors};
  }
}

fs::path Compiler::object_for(const std::string& file, const Code& code) const {
  return cache_ / fmt::format("{}-{}{}.o", support::fingerprint(file),
                              fingerprint_of(needed_by(file, code)),
                              fs::path{file}.extension().string());
}

std::string Compiler::compile(const std::string& file, const fs::path& object,
                              const fs::path& folder) const {
  if (fs::exists(object)) {
    return "";
  }
  const auto prelude = is_test(file) ? Words{"-include", prelude_} : Words{};
  return produce(object, command_ + prelude + Words{"-Isrc", "-Itest", "-x", "c++", "-c", file},
                 folder);
}

}  // namespace dojo::history
