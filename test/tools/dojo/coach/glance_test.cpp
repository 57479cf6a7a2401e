#include <gmock/gmock.h>

#include "dojo/coach/mutation/written_tests.hpp"
#include "dojo/coach/remarks/moment.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Needs no compiler: a test fails if it says "wrong", and the design does not.
class AGlance : public testing::Test {
 protected:
  void begin(const std::string& design, const std::string& tests) {
    journal_.begin(judged(design, tests));
  }

  Words at(const std::string& design, const std::string& tests, Writes writes = Writes::both) {
    journal_.add(judged(design, tests));
    Words kinds;
    for (const auto& remark : remarks_at_a_glance({journal_, journal_.lights().size(), writes})) {
      kinds.push_back(remark.kind + ' ' + remark.question.substr(0, remark.question.find(' ')));
    }
    return kinds;
  }

  const std::string one_ = "TEST(A, One) { EXPECT_EQ(f(), 1); }\n";
  const std::string two_ = "TEST(A, Two) { EXPECT_EQ(g(), 2); }\n";
  const std::string failing_ = "TEST(A, Two) { EXPECT_EQ(g(), wrong); }\n";

 private:
  static Save judged(const std::string& design, const std::string& tests) {
    Save save{{{"src/a.hpp", design}, {"tests/a.cpp", tests}}, {{Result::done, "judged"}}};
    for (const auto& [name, test] : written_tests_in(save.code)) {
      const bool fails =
          std::ranges::count(test.body, "wrong") > 0 && !support::contains(design, "wrong");
      auto& result = save.judgement.verdict.result;
      if (support::contains(name, "DISABLED_")) {
        result = Result::no_tests_ran;
      } else {
        save.judgement.tests[name] = !fails;
        result = fails ? Result::failing_test : result;
      }
    }
    return save;
  }

  support::TemporaryFolder folder_;
  Journal journal_{folder_ / "a.steps"};
};

TEST_F(AGlance, SaysNothingOfRedGreenRefactor) {
  begin("f", one_);
  EXPECT_THAT(at("f", one_ + failing_), IsEmpty());
  EXPECT_THAT(at("f wrong", one_ + failing_), IsEmpty());
  EXPECT_THAT(at("wrong f", failing_ + one_), IsEmpty());
}

TEST_F(AGlance, SeesAGreenThatChangedOnlyTheFailingTest) {
  begin("f", one_ + failing_);
  EXPECT_THAT(at("f // A comment.", one_ + two_), ElementsAre("test-edited A.Two"));
}

TEST_F(AGlance, LetsAFailingTestChangeWithTheCodeOrWhereOnlyTestsAreWritten) {
  begin("f", one_ + failing_);
  EXPECT_THAT(at("f", one_ + two_, Writes::tests), IsEmpty());
  at("f g", one_ + failing_);
  EXPECT_THAT(at("f g h", one_ + two_), IsEmpty());
}

TEST_F(AGlance, SeesATestThatIsDeletedOrDisabledOrCommentedOut) {
  begin("f", one_ + two_);
  for (const auto& rest :
       {std::string{}, "// " + two_, support::replaced(two_, "Two", "DISABLED_Two")}) {
    EXPECT_THAT(at("f", one_ + rest), ElementsAre("test-removed A.Two")) << rest;
    at("f", one_ + two_ + "// " + rest);
  }
}

TEST_F(AGlance, SeesATestThatIsDeletedWhileAnotherFails) {
  begin("f", one_ + failing_);
  EXPECT_THAT(at("f", failing_), ElementsAre("test-removed A.One"));
}

TEST_F(AGlance, KnowsThatARenamedTestIsNotRemoved) {
  begin("f", one_ + two_);
  const auto renamed = support::replaced(one_, "A, One", "B, First");
  EXPECT_THAT(at("f", renamed + two_), IsEmpty());
  EXPECT_THAT(at("f", one_), ElementsAre("test-removed A.Two"));
  EXPECT_THAT(at("f", "TEST(A, Reworded) { ASSERT_THAT(f(), 1); }"), IsEmpty());
}

TEST_F(AGlance, SeesATestThatComesWithItsCode) {
  begin("f", one_);
  EXPECT_THAT(at("f g", one_ + two_), ElementsAre("no-red A.Two"));
}

TEST_F(AGlance, SeesATestWithNoAssertionOnce) {
  begin("f", one_);
  const std::string idle = "TEST(A, Idle) { looks_like(f(), \"EXPECT_TRUE(x)\"); }";
  EXPECT_THAT(at("f", one_ + idle), ElementsAre("no-assertion A.Idle"));
  EXPECT_THAT(at("f", one_ + idle + two_), IsEmpty());
}

TEST(AWrittenTest, AssertsThroughAMockAHelperAMacroOrItsFixture) {
  for (const auto* source :
       {"TEST(A, B) { Mock m; EXPECT_CALL(m, ring()); run(m); }",
        "TEST(A, B) { StrictMock<Bell> m; run(m); }", "TEST(A, B) { if (f()) FAIL(); }",
        "void inner(int n) { ASSERT_EQ(n, 1); } void out() { inner(f()); } TEST(A, B) { out(); }",
        "const auto same = [](int n) { EXPECT_EQ(n, 1); }; TEST(A, B) { same(f()); }",
        "TEST(A, B) { CHECK_THAT(f()); }", "TEST(A, B) { Approvals::verify(f()); }",
        "TEST(A, B) { static_assert(f()); }", "TEST(A, B) { EXPECT_NO_THROW({ 1; f(); }); }",
        R"(TEST(A, B) { EXPECT_EQ("a"_cells, "b"_cells); })",
        "TEST(A, B) { EXPECT_EQ(1_row, 1_row); }",
        "struct A : Test { ~A() { EXPECT_TRUE(ok); } }; TEST_F(A, B) { run(); }",
        "void A::TearDown() { EXPECT_TRUE(ok); } TEST_F(A, B) { run(); }",
        "class A : public Test { StrictMock<Bell> m; }; TEST_F(A, B) { run(); }"}) {
    EXPECT_TRUE(written_tests_in({{"a.cpp", source}}).at("A.B").asserts) << source;
  }
}

TEST(AWrittenTest, DoesNotAssertWithLiteralsOrStubsAlone) {
  for (const auto* source :
       {"TEST(A, B) {}", "TEST(A, B) { f(); EXPECT_EQ(2, 1 + 1); }", "TEST(A, B) { SUCCEED(); }",
        "TEST(A, B) { ON_CALL(m, ring()); /* EXPECT_TRUE(f()); */ }",
        "TEST(C, D) { for (int n : all) { EXPECT_TRUE(n); } } TEST(A, B) { for (int n : all) {} }",
        "TEST(C, D) { auto w = World{a}; EXPECT_TRUE(w); } TEST(A, B) { auto w = World{a}; }",
        "struct A : Test { void ok() { EXPECT_TRUE(x); } }; TEST_F(A, B) { run(); }"}) {
    EXPECT_FALSE(written_tests_in({{"a.cpp", source}}).at("A.B").asserts) << source;
  }
}

TEST(AWrittenTest, HasOneNameForAllOfItsInstances) {
  for (const auto* name : {"A1.B", "Seeds/A1.B/3", "A1/0.B", "My/A1/2.B", "A1.B in tests/a.cpp"}) {
    EXPECT_EQ(written_name_of(name), "A1.B");
  }
}

}  // namespace
}  // namespace dojo
