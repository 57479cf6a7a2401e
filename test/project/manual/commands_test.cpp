#include <iterator>
#include <sstream>

#include "helpers/project.hpp"
#include "project/manual/page.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace {

namespace fs = std::filesystem;
using manual::Texts;
using testing::HasSubstr;

// The real launcher would build, and run these tests again. Status 1 is a verdict, not an error.
// A downloaded archive or a shallow clone has no history to read, and must still pass its tests.
constexpr auto launcher = R"sh(#!/bin/sh
shallow=$(git -C "$(dirname "$0")/src/" --git-dir=../.git rev-parse --is-shallow-repository 2>&1)
[ "${1-}" != history ] || [ "$shallow" = false ] || exit 0
case ${1-} in
  build | selftest | setup) ;;
  life | calisthenics) "$(dirname "$0")/build/bin/$@" ;;
  *) "$(dirname "$0")/build/bin/dojo" "$@" ;;
esac
[ $? -le 1 ]
)sh";

void lay_out_a_checkout(const fs::path& folder) {
  fs::copy(project::root() / "docs", folder / "docs", fs::copy_options::recursive);
  for (const auto* name : {"katas", "src", "test"}) {
    fs::create_directory_symlink(project::root() / name, folder / name);
  }
  fs::create_directory_symlink(fs::path{LIFE_BIN}.parent_path(), folder / "build");
  support::write_file(folder / "dojo", launcher);
  fs::permissions(folder / "dojo", fs::perms::owner_all);
}

TEST(TheManual, HasShellBlocksThatRunAsWritten) {
  int blocks_run = 0;
  for (const auto& page : manual::all_pages()) {
    for (const auto& block : page.blocks_in("sh")) {
      const support::TemporaryFolder checkout;
      lay_out_a_checkout(checkout.path());
      const auto outcome = support::run({.words = {"sh", "-e", "-c", block},
                                         .folder = checkout.path(),
                                         .environment = {{"DOJO_WORKSPACE", ""}}});
      EXPECT_THAT(outcome, project::IsAnExitWith(0)) << page.file << '\n' << block;
      ++blocks_run;
    }
  }
  EXPECT_GT(blocks_run, 0);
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
  command.emplace_back("--help");
  return support::run(project::command(command)).output;
}

void expect_help_to_know(const std::string& line) {
  std::istringstream rest{line.substr(line.find(' '))};
  Texts command{"dojo"};
  auto help = help_for(command);
  for (std::string word; rest >> word && word != "--";) {
    if (word.starts_with("--")) {
      EXPECT_THAT(help, HasSubstr(word.substr(0, word.find('='))));
    } else if (support::contains(help, "Subcommands:") && word.front() >= 'a' && word != "…") {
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
