#include "dojo/bench/linker.hpp"

#include <iomanip>
#include <sstream>

#include "support/process.hpp"

namespace dojo {
namespace {

// gold and ld.lld write only ELF.
#ifdef __APPLE__
constexpr bool has_a_choice_of_linkers = false;
#else
constexpr bool has_a_choice_of_linkers = true;
#endif

constexpr const char* place_of_objects = "-lthe-objects";

// clang takes as long to start as lld takes to link, so it is asked once what it would run.
Words run_by_clang(const Words& command) {
  const auto outcome = support::run({.words = command + Words{"-###"}});
  if (!outcome.succeeded() || !support::contains(outcome.errors, place_of_objects)) {
    throw support::Error{"{} did not say how to link:\n{}", command.front(), outcome.errors};
  }
  std::istringstream last_line{std::string{support::lines_of(outcome.errors).back()}};
  Words words;
  for (std::string word; last_line >> std::quoted(word);) {
    words.push_back(word);
  }
  return words;
}

}  // namespace

Linker::Linker(const fs::path& compiler, bool is_clang, const Words& library_flags)
    : start_{Words{compiler, "-pthread", "-o", "tests"} + library_flags} {
  const auto lld = canonical(compiler).parent_path() / "ld.lld";
  if (has_a_choice_of_linkers && is_clang && exists(lld)) {
    start_.push_back("--ld-path=" + lld.string());
    is_lld_ = true;
  } else if (has_a_choice_of_linkers && support::find_program("ld.gold")) {
    start_.emplace_back("-fuse-ld=gold");
  }
}

Words Linker::command(const Words& objects, const Words& flags) {
  const std::scoped_lock lock{asking_};
  if (!patterns_.contains(flags)) {
    const auto whole =
        start_ + Words{place_of_objects} + flags + Words{"-lgmock", "-lgtest_main", "-lgtest"};
    patterns_.emplace(flags, is_lld_ ? run_by_clang(whole) : whole);
  }
  Words words;
  for (const auto& word : patterns_.at(flags)) {
    words = std::move(words) + (word == place_of_objects ? objects : Words{word});
  }
  return words;
}

}  // namespace dojo
