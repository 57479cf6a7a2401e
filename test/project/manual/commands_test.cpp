#include <iterator>
#include <sstream>

#include "helpers/project.hpp"
#include "project/manual/page.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace {

namespace fs = std::filesystem;
using manual::Texts;
using testing::HasSubstr;

// The real launcher runs, among stand-ins that fail where the real programs would have nothing to
// do, and that neither install nor build.
void lay_out_a_checkout(const fs::path& folder) {
  const auto build = fs::path{LIFE_BIN}.parent_path();
  fs::copy(project::root() / "docs", folder / "docs", fs::copy_options::recursive);
  for (const auto* name : {"katas", "src", "test", ".cmake", ".ci", "environment.yml"}) {
    fs::create_symlink(project::root() / name, folder / name);
  }
  fs::create_directories(folder / "build/kata");
  fs::create_symlink(build / "compile_commands.json", folder / "build/compile_commands.json");
  fs::create_directory_symlink(build / "bin", folder / "build/bin");
  fs::create_directory_symlink(build / "test", folder / "build/kata/test");
  const std::map<std::string, std::string> scripts{
      {"stand-ins/apt-cache", "echo Candidate: 99"},
      {"stand-ins/apt-get", ""},
      {"stand-ins/sudo", ""},
      {"stand-ins/cmake", ""},
      {"stand-ins/ninja", R"(shift 2; for target; do [ "$target" = all ] ||
           grep -qE "^(build )?$target:" "$REAL_BUILD/build.ninja" "$REAL_BUILD/Makefile" -s || exit 1; done)"},
      {"stand-ins/ctest", R"(grep -q '^subdirs' "$REAL_BUILD/CTestTestfile.cmake" || exit 2)"}};
  for (const auto& [name, text] : scripts) {
    support::write_file(folder / name, "#!/bin/sh\n" + text + '\n');
    fs::permissions(folder / name, fs::perms::owner_all);
  }
  fs::copy_file(project::root() / "dojo", folder / "dojo");
}

support::Outcome run_in_a_checkout(const std::string& block) {
  const support::TemporaryFolder checkout;
  lay_out_a_checkout(checkout.path());
  const auto path = (checkout / "stand-ins").string() + ':' + support::environment("PATH");
  return support::run(
      {.words = {"sh", "-e", "-c", block},
       .folder = checkout.path(),
       .environment = {{"PATH", path}, {"REAL_BUILD", fs::path{LIFE_BIN}.parent_path()}},
       .hidden_variables = {"DOJO_"}});
}

TEST(AShellBlock, FailsIfAnyOfItsCommandsHasFindings) {
  EXPECT_THAT(
      run_in_a_checkout("./dojo calisthenics katas/approaches/double-buffer/src\n./dojo life list"),
      project::IsAnExitWith(1));
}

void expect_blocks_to_run(bool about_the_history) {
  int blocks_run = 0;
  for (const auto& page : manual::all_pages()) {
    for (const auto& block : page.blocks_in("sh")) {
      if (support::contains(block, "./dojo history") != about_the_history) {
        continue;
      }
      EXPECT_THAT(run_in_a_checkout(block), project::IsAnExitWith(0)) << page.file << '\n' << block;
      ++blocks_run;
    }
  }
  EXPECT_GT(blocks_run, 0);
}

TEST(TheManual, HasShellBlocksThatRunAsWritten) {
  expect_blocks_to_run(false);
}

// A downloaded archive or a shallow clone must still pass its tests, but not where $CI is set.
TEST(TheManual, HasShellBlocksAboutTheHistoryThatRunAsWritten) {
  const auto listing = support::run(project::command({"dojo", "history", "list"}));
  if (support::contains(listing.errors, "'git ") && support::environment("CI").empty()) {
    GTEST_SKIP() << listing.errors;
  }
  expect_blocks_to_run(true);
}

// Commands in a sentence or a console block need a person, a placeholder filled in, or minutes.
Texts commands_that_cannot_be_run(const manual::Page& page) {
  Texts commands = page.code_spans;
  for (const auto& block : page.blocks_in("console")) {
    for (const auto line : support::lines_of(block)) {
      if (line.starts_with("$ ")) {
        commands.emplace_back(line.substr(2, line.find_first_of("|&#") - 2));
      }
    }
  }
  std::erase_if(commands, [](const auto& command) { return !command.starts_with("./dojo "); });
  return commands;
}

std::string help_for(Texts command) {
  static std::map<Texts, std::string> known;
  command.emplace_back("--help");
  if (!known.contains(command)) {
    known[command] = support::run(project::command(command)).output;
  }
  return known.at(command);
}

void expect_help_to_know(const std::string& line) {
  std::istringstream rest{support::replaced(line, "./dojo help", "./dojo").substr(line.find(' '))};
  Texts command{"dojo"};
  auto help = help_for(command);
  for (std::string word; rest >> word && word != "--";) {
    if (word.starts_with("--")) {
      EXPECT_THAT(help, HasSubstr(word.substr(0, word.find('='))));
    } else if (support::contains(support::lower_case(help), "subcommands:") &&
               word.front() >= 'a' && word != "…") {
      EXPECT_THAT(help, HasSubstr("\n  " + word + ' '));
      if (word == "life" || word == "calisthenics") {
        command.clear();
      }
      command.push_back(word);
      help = help_for(command);
    }
  }
}

TEST(TheManual, NamesOnlySubcommandsAndOptionsThatExist) {
  int commands_seen = 0;
  for (const auto& page : manual::all_pages()) {
    for (const auto& line : commands_that_cannot_be_run(page)) {
      SCOPED_TRACE(page.file.string() + ": " + line);
      expect_help_to_know(line);
      ++commands_seen;
    }
  }
  EXPECT_GT(commands_seen, 0);
}

}  // namespace
