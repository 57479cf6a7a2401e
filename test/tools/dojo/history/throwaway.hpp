#pragma once

#include <fmt/format.h>

#include "dojo/bench/code.hpp"
#include "dojo/history/commits.hpp"
#include "helpers/project.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

// A git repository of the test's own, with its own workspace beside it.
class AThrowawayRepository : public testing::Test {
 protected:
  using Path = std::filesystem::path;
  using Words = std::vector<std::string>;

  void SetUp() override {
    std::filesystem::create_directories(repository());
    git({"init", "--initial-branch=main"});
    use_cache(Path{LIFE_BIN}.parent_path() / "test-cache" /
              support::fingerprint(support::cache_folder("preludes").string()));
  }

  // A cache holds results too, so it must not outlive a build. Only the precompiled GoogleMock is
  // the user's own, since it takes seconds to make.
  void use_cache(const Path& folder) {
    cache_ = folder;
    std::error_code is_there;
    std::filesystem::create_directories(folder / "life-kata");
    std::filesystem::create_directory_symlink(support::cache_folder("preludes"),
                                              folder / "life-kata/preludes", is_there);
  }

  Path outside(const Path& name) const { return home_ / name; }
  Path repository() const { return outside("a repository"); }

  std::string git(Words words) const {
    words.insert(words.begin(), {"git", "-c", "user.name=Test", "-c", "user.email=test@invalid"});
    const auto outcome = support::run({.words = words,
                                       .folder = repository(),
                                       .environment = {{"GIT_CONFIG_GLOBAL", "/dev/null"},
                                                       {"GIT_CONFIG_NOSYSTEM", "1"},
                                                       {"GIT_DIR", ""},
                                                       {"GIT_INDEX_FILE", ""},
                                                       {"GIT_WORK_TREE", ""}}});
    EXPECT_THAT(outcome, project::IsAnExitWith(0));
    return outcome.output;
  }

  void commit(const std::string& message, const dojo::Code& files) const {
    dojo::write_code(files, repository());
    git({"add", "--all"});
    git({"commit", "--message", message});
  }

  void step(const std::string& subject, const dojo::Code& files,
            const std::string& fields = "") const {
    commit(fmt::format("{}\n\nThe reason.\n\nKata: life\n{}", subject, fields), files);
  }

  // Two steps: a red and its green.
  void grow_an_answer() const {
    step("red: the answer is 42", {source(0), tests({"Is42"})},
         "Chapter: Asking\nFails: Answer.Is42");
    step("green: return 42", {source(42)});
  }

  static dojo::Code::value_type source(int answer, const std::string& remark = "") {
    return {"src/life/answer.hpp",
            fmt::format("inline int answer() {{ return {}; }}\n// {}\n", answer, remark)};
  }

  // Each of these tests expects 42.
  static dojo::Code::value_type tests(const Words& names) {
    std::string text = "#include <gtest/gtest.h>\n#include \"life/answer.hpp\"\n";
    for (const auto& name : names) {
      text += fmt::format("TEST(Answer, {}) {{ EXPECT_EQ(answer(), 42); }}\n", name);
    }
    return {"test/life/answer_test.cpp", text};
  }

  support::Command history_command(Words words) const {
    words.insert(words.begin(), {"dojo", "history"});
    auto command = project::command(words);
    command.folder = repository();
    command.environment = {{"DOJO_WORKSPACE", outside("my work")},
                           {"DOJO_CHECKER", outside("checker")},
                           {"XDG_CACHE_HOME", cache_}};
    return command;
  }

  support::Outcome history(const Words& words) const {
    return support::run(history_command(words));
  }

 private:
  support::TemporaryFolder home_;
  Path cache_;
};

MATCHER_P2(IsAnExitSaying, status, words, "") {
  return testing::Value(arg, project::IsAnExitWith(status)) &&
         testing::Value(status == 2 ? arg.errors : arg.output, testing::HasSubstr(words));
}
