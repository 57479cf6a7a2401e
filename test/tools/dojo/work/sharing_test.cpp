#include <map>
#include <set>

#include "dojo/bench/stages.hpp"
#include "dojo/work/exercise/exercise.hpp"
#include "helpers/project.hpp"

namespace {

using Paths = std::set<std::string>;

// Each of these folders must build as it stands, so these copies stay, and must stay equal.
std::set<Paths> copies_with_a_reason() {
  std::set<Paths> groups;
  for (const std::string file : {"src/board.hpp", "src/board.cpp"}) {
    groups.insert(
        {"approaches/double-buffer/" + file, "exercises/04-pin-the-legacy/start/" + file});
  }
  groups.insert({"exercises/14-all-nine/solution/src/neighbourhood.hpp",
                 "exercises/14-all-nine/alternatives/bounded-set/src/neighbourhood.hpp"});
  return groups;
}

TEST(TheKatas, HoldNoFileTwiceWithoutAReason) {
  std::map<std::string, Paths> by_content;
  for (const auto& [file, content] : dojo::files_in(project::root() / "katas")) {
    // Plain CMake needs these five lines in each start. They only include the kit's.
    if (!file.ends_with("/start/CMakeLists.txt")) {
      by_content[content].insert(file);
    }
  }
  std::set<Paths> copies;
  for (const auto& [content, files] : by_content) {
    if (files.size() > 1) {
      copies.insert(files);
    }
  }
  EXPECT_THAT(copies, testing::ContainerEq(copies_with_a_reason()));
}

// A given file under another name would count as missing from an exercise that is under way.
TEST(ASharedSuite, IsGivenUnderTheNamesThatStartedExercisesHold) {
  const std::map<std::string, dojo::Words> exercises_by_stage{
      {"tests/bounded_test.cpp", {"one-indent", "one-dot", "two-fields"}},
      {"tests/torus_test.cpp", {"no-else", "no-abbreviations"}},
      {"tests/plane_test.cpp",
       {"wrap-primitives", "first-class-collections", "small-entities", "no-getters"}}};
  for (const auto& [stage, names] : exercises_by_stage) {
    for (const auto& name : names) {
      EXPECT_THAT(dojo::names_in(dojo::code_of(dojo::exercise_named(name))),
                  testing::IsSupersetOf(dojo::Words{"tests/any_life.inc", stage}))
          << name;
    }
  }
}

TEST(TheLearnersKit, HoldsAllButTheSuitesAndTheContract) {
  auto kit = dojo::under("kit", dojo::files_in(project::root() / "katas/kit"));
  std::erase_if(kit, [](const auto& entry) {
    return entry.first.starts_with("kit/suites/") || entry.first.starts_with("kit/contract/");
  });
  EXPECT_EQ(dojo::names_in(dojo::learners_kit()), dojo::names_in(kit));
}

}  // namespace
