#pragma once

#include <string>

#include "helpers/project.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

// Runs lines as a user would type them, in an empty folder, with `life` on the path.
class InAShell : public testing::Test {
 protected:
  support::Outcome type(const std::string& line) const {
    return support::run({.words = {"bash", "-o", "pipefail", "-c", line},
                         .folder = folder.path(),
                         .environment = {{"PATH", LIFE_BIN ":" + support::environment("PATH")}},
                         .limits = {.time = std::chrono::minutes{1}}});
  }

  void expect_refusal(const std::string& line, const std::string& cause) const {
    const auto outcome = type(line);
    EXPECT_THAT(outcome, project::IsAnExitWith(2)) << line;
    EXPECT_THAT(outcome.errors, testing::HasSubstr(cause)) << line;
  }

  const support::TemporaryFolder folder;
};
