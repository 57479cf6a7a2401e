#pragma once

#include "dojo/work/work.hpp"

namespace dojo {

// A blank slate, or a copy of the learner's own files, that imposes no design.
class Session : public Work {
 public:
  explicit Session(Workspace workspace) : Work{std::move(workspace), its_brief()} {}

  static Brief its_brief() {
    return {.name = "session",
            .goal = "Write the Game of Life, test first, in any design that you like.",
            .task = katas_folder() / "session/README.md",
            .takes_constraints = true,
            .writes = Writes::both};
  }

  Code start_files() const override {
    return overlaid(overlaid(furnishings(), files_in(katas_folder() / "session/start")),
                    {{"README.md", support::read_file(brief().task)}});
  }

  Code given_files() const override {
    return only(start_files(),
                [](const std::string& file) { return is_in_kit(file) || !is_code(file); });
  }

  std::optional<Opening> opening(const Bench& /*bench*/, const Origin& origin) const override {
    if (!origin.seed) {
      return Opening{start_files(), name()};
    }
    if (only(kata_in(*origin.seed), is_code).empty()) {
      throw support::Error{"there is no C++ in {}", origin.seed->string()};
    }
    return Opening{overlaid(overlaid(given_files(), files_in(*origin.seed)), learners_kit()),
                   name()};
  }

  Judgement judge(const Bench& bench, const Code& code, const Words& rules) const override {
    return dojo::judge(bench, code, {.rules = rules});
  }

  std::string briefing() const override {
    if (!exists(folder() / "tests")) {
      return fmt::format("Your kata is in {}\n", shown(folder()));
    }
    return fmt::format("Write your tests in {} and your code in {}\n", shown(folder() / "tests/"),
                       shown(folder() / "src/"));
  }
};

}  // namespace dojo
