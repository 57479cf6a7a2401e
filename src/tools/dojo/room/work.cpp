#include "dojo/room/work.hpp"

#include <algorithm>

#include "dojo/bench/project.hpp"
#include "dojo/compare/changes.hpp"
#include "dojo/room/refusal.hpp"
#include "dojo/session/session.hpp"

namespace room {

const std::vector<Work>& all_work() {
  static const auto all = [] {
    std::vector<Work> work;
    for (const auto& exercise : dojo::all_exercises()) {
      work.push_back({Work::Kind::exercise, exercise.name, exercise.goal,
                      exercise.folder / "README.md", exercise});
    }
    work.push_back({Work::Kind::session, dojo::session_name,
                    "Write the Game of Life, test first, in any design that you like.",
                    dojo::katas_folder() / "session/README.md"});
    for (const auto& change : dojo::changes) {
      work.push_back({Work::Kind::change, change.name, change.title,
                      dojo::katas_folder() / "changes" / fmt::format("{}.md", change.name)});
    }
    return work;
  }();
  return all;
}

const Work& work_named(const std::string& name) {
  const auto found = std::ranges::find(all_work(), name, &Work::name);
  if (found == all_work().end()) {
    throw Refusal{404, "there is no exercise called '{}'", name.substr(0, 60)};
  }
  return *found;
}

}  // namespace room
