#include "dojo/work/session.hpp"

#include "dojo/bench/project.hpp"

namespace dojo {

Brief Session::its_brief() {
  return {.name = "session",
          .goal = "Write the Game of Life, test first, in any design that you like.",
          .task = katas_folder() / "session/README.md",
          .takes_constraints = true,
          .writes = Writes::both};
}

Code Session::start_files() const {
  return overlaid(overlaid(furnishings(), files_in(katas_folder() / "session/start")),
                  {{"README.md", support::read_file(brief().task)}});
}

Code Session::given_files() const {
  return only(start_files(),
              [](const std::string& file) { return is_in_kit(file) || !is_code(file); });
}

std::optional<Opening> Session::opening(const Bench& /*bench*/, const Origin& origin) const {
  if (!origin.seed) {
    return Opening{start_files(), name()};
  }
  if (only(kata_in(*origin.seed), is_code).empty()) {
    throw support::Error{"there is no C++ in {}", origin.seed->string()};
  }
  return Opening{overlaid(overlaid(given_files(), files_in(*origin.seed)), learners_kit()), name()};
}

Judgement Session::judge(const Bench& bench, const Code& code, const Words& rules) const {
  return dojo::judge(bench, code, {.rules = rules});
}

std::string Session::briefing() const {
  if (!exists(folder() / "tests")) {
    return fmt::format("Your kata is in {}\n", shown(folder()));
  }
  return fmt::format("Write your tests in {} and your code in {}\n", shown(folder() / "tests/"),
                     shown(folder() / "src/"));
}

}  // namespace dojo
