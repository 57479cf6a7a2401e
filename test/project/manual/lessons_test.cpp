#include <string>
#include <vector>

#include "helpers/project.hpp"
#include "project/manual/page.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace {

using testing::HasSubstr;

std::vector<manual::Page> all_lessons() {
  auto pages = manual::all_pages();
  std::erase_if(pages, [](const auto& page) { return page.file.parent_path() != "katas/lessons"; });
  return pages;
}

std::string example_for(const std::string& lesson) {
  return support::read_file(project::root() / "katas/lessons/examples" / (lesson + ".cpp"));
}

std::string namespace_in(const std::string& example, const std::string& name) {
  const auto start = example.find("namespace " + name + " {");
  return example.substr(start, example.find("}  // namespace " + name) - start) + "}\n";
}

TEST(EveryLesson, HasTheSameFiveSections) {
  ASSERT_THAT(all_lessons(), testing::Not(testing::IsEmpty()));
  for (const auto& lesson : all_lessons()) {
    EXPECT_THAT(lesson.anchors, testing::ElementsAre(testing::_, "the-smell", "before", "after",
                                                     "when-not-to", "two-questions"))
        << lesson.file;
  }
}

TEST(EveryLesson, QuotesTheBeforeAndAfterOfItsExample) {
  for (const auto& lesson : all_lessons()) {
    SCOPED_TRACE(lesson.file);
    const auto example = example_for(lesson.file.stem().string());
    const auto blocks = lesson.blocks_in("cpp");
    ASSERT_EQ(blocks.size(), 2U);
    EXPECT_THAT(namespace_in(example, "before"), HasSubstr(blocks.front()));
    EXPECT_THAT(namespace_in(example, "after"), HasSubstr(blocks.back()));
  }
}

TEST(EveryLesson, HasCodeThatFitsAProjector) {
  for (const auto& lesson : all_lessons()) {
    for (const auto& [language, block] : lesson.blocks) {
      EXPECT_THAT(support::lines_of(block), testing::Each(testing::SizeIs(testing::Le(70U))))
          << lesson.file;
    }
  }
}

std::string standard_includes_of(const std::string& example) {
  std::string includes;
  for (const auto line : support::lines_of(example)) {
    if (line.starts_with("#include") && !line.ends_with(".h>")) {
      includes += std::string{line} + '\n';
    }
  }
  return includes;
}

class TheLessonOfARule : public testing::TestWithParam<const char*> {};

// The two parts leave the example's unnamed namespace, where some rules would not look.
TEST_P(TheLessonOfARule, BreaksItBeforeAndKeepsItAfter) {
  const auto example = example_for(GetParam());
  const support::TemporaryFolder folder;
  support::write_file(folder / "before.hpp", "#pragma once\n" + standard_includes_of(example) +
                                                 namespace_in(example, "before"));
  support::write_file(folder / "after.cpp",
                      "#include \"before.hpp\"\n" + namespace_in(example, "after"));

  const auto outcome =
      support::run(project::command({"calisthenics", folder.path(), "--rules", GetParam()}));

  EXPECT_THAT(outcome, project::IsAnExitWith(1));
  EXPECT_THAT(outcome.output, HasSubstr("before.hpp:"));
  EXPECT_THAT(outcome.output, testing::Not(HasSubstr("after.cpp:")));
}

INSTANTIATE_TEST_SUITE_P(Nine, TheLessonOfARule,
                         testing::Values("one-indent", "no-else", "wrap-primitives",
                                         "first-class-collections", "one-dot", "no-abbreviations",
                                         "small-entities", "two-fields", "no-getters"));

}  // namespace
