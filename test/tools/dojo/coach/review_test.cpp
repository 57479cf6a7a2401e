#include "dojo/learner.hpp"

namespace {

using project::IsAnExitWith;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class AReview : public ALearner {
 protected:
  AReview() {
    dojo({"check", "first-light"});
    solve("first-light");
    dojo({"check", "first-light"});
    dojo({"check", "first-light"});
  }
};

TEST_F(AReview, HasAStepForEachVerdictOnChangedCode) {
  EXPECT_THAT(
      dojo({"review", "first-light", "--format", "json"}).output,
      AllOf(HasSubstr("\"step\": 1,\n    \"verdict\": \"failing test\""),
            HasSubstr("\"step\": 2,\n    \"verdict\": \"done\""), Not(HasSubstr("\"step\": 3"))));
  EXPECT_THAT(dojo({"review"}).output,
              AllOf(HasSubstr("2  green: "), HasSubstr("The largest step was step 2")));
}

TEST_F(AReview, CountsATestThatCrashedAsOneThatFailed) {
  const std::string include = "#include <gtest/gtest.h>\n";
  write("first-light/tests/own_test.cpp", include + "TEST(Own, Test) { std::exit(3); }");
  dojo({"check", "first-light"});
  write("first-light/tests/own_test.cpp", include + "TEST(Own, Test) {}\nTEST(Own, Extra) {}");
  dojo({"check", "first-light"});
  EXPECT_THAT(dojo({"review"}).output, HasSubstr("1 test never failed: Own.Extra. "));
}

TEST_F(AReview, RestoresAStepAndKeepsThePresentCodeAsOne) {
  write("first-light/src/tick.cpp", "never judged");
  ASSERT_THAT(dojo({"review", "first-light", "--restore", "1"}), IsAnExitWith(0));
  EXPECT_THAT(read("first-light/src/tick.cpp"), HasSubstr("return living;"));
  ASSERT_THAT(dojo({"review", "first-light", "--restore", "3"}), IsAnExitWith(0));
  EXPECT_EQ(read("first-light/src/tick.cpp"), "never judged");
}

TEST_F(AReview, PutsSeveralWorkspacesOnOnePage) {
  const auto copy = workspace().parent_path() / "<b>copy";
  std::filesystem::copy(workspace(), copy, std::filesystem::copy_options::recursive);
  ASSERT_THAT(dojo({"review", workspace(), copy, "--export", workspace() / "site"}),
              IsAnExitWith(0));
  EXPECT_THAT(read("site/index.html"),
              AllOf(HasSubstr(">my work</th>"), HasSubstr(">&lt;b&gt;copy</th>"),
                    HasSubstr("book-2/chapter-1.html#step-2")));
  EXPECT_THAT(read("site/book-2/chapter-1.html"), HasSubstr("neighbours_of"));
  EXPECT_THAT(dojo({"review", workspace(), workspace() / "site"}), IsAnExitWith(2));
}

}  // namespace
