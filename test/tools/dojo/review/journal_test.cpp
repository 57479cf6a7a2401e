#include "dojo/review/questions.hpp"
#include "helpers/project.hpp"

namespace dojo {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class AJournal : public testing::Test {
 protected:
  void save(const Code& code, Result result, const Tests& tests = {}, Seconds at = 0s) const {
    workspace.keep_step("game", {.code = code, .judgement = {{result}, tests}, .at = at});
  }

  std::vector<Save> saves() const { return workspace.journal_of("game").saves(); }
  std::filesystem::path file() const { return workspace.journal_file("game"); }

  support::TemporaryFolder home;
  Workspace workspace{home.path()};
};

TEST_F(AJournal, GivesBackEachChangedVersionByteForByte) {
  const std::vector<Code> versions{{{"a.cpp", "aaa"}},
                                   {{"a.cpp", "aaaa"}, {"b c.hpp", "\xff\r\n"}},
                                   {{"a.cpp", ""}},
                                   {{"a.cpp", "1 2 x"}}};
  for (const auto& version : versions) {
    save(version, Result::done);
    save(version, Result::done);
  }
  ASSERT_EQ(saves().size(), versions.size());
  for (std::size_t at = 0; at < versions.size(); ++at) {
    EXPECT_EQ(saves()[at].code, versions[at]);
  }
}

TEST_F(AJournal, GrowsByTheEditAndNotByTheFile) {
  const std::string half(5000, 'x');
  for (int number = 0; number < 100; ++number) {
    save({{"a.cpp", fmt::format("{0}{1}{0}", half, number)}}, Result::done);
  }
  EXPECT_LT(file_size(file()), 20'000U);
}

TEST_F(AJournal, GoesOnAfterHalfARecord) {
  save({{"a.cpp", "one"}}, Result::done);
  save({{"a.cpp", "two"}}, Result::done);
  resize_file(file(), file_size(file()) - 3);
  save({{"a.cpp", "three"}}, Result::done);
  ASSERT_EQ(saves().size(), 2U);
  EXPECT_EQ(saves().back().code.at("a.cpp"), "three");
}

TEST_F(AJournal, OfALaterVersionIsLeftAlone) {
  support::write_file(file(), "dojo steps, version 2\n");
  EXPECT_THROW(save({{"a.cpp", ""}}, Result::done), support::Error);
  EXPECT_EQ(support::read_file(file()), "dojo steps, version 2\n");
}

TEST_F(AJournal, IsReviewedAsRedGreenAndRefactorWithWhatStandsOut) {
  const auto code = [](const char* source, const char* tests) {
    return Code{{"src/a.cpp", source}, {"tests/a.cpp", tests}};
  };
  save(code("0", "A"), Result::compile_error, {}, 10s);
  save(code("1", "A"), Result::failing_test, {{"A", false}}, 40s);
  save(code("2", "A"), Result::done, {{"A", true}}, 100s);
  save(code("3\n4\n5", "A"), Result::rule_findings, {{"A", true}}, 110s);
  save(code("3\n4\n5", "A\nB"), Result::done, {{"A", true}, {"B", true}}, 120s);
  const Review review{workspace, "game"};
  Words phases;
  std::ranges::transform(review.steps(), std::back_inserter(phases), &Step::phase);
  EXPECT_THAT(phases, ElementsAre("red", "red", "green", "refactor", "test"));
  EXPECT_THAT(longest_red_in(review), testing::FieldsAre(1U, 90s));
  EXPECT_THAT(largest_step_in(review), testing::FieldsAre(4U, 4U));
  EXPECT_THAT(tests_that_never_failed(review), ElementsAre("B"));
}

}  // namespace
}  // namespace dojo
