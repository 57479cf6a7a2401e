#include "dojo/learner.hpp"

namespace {

using project::IsAnExitWith;
using testing::HasSubstr;

class AFaultyMachine : public ALearner {
 protected:
  AFaultyMachine() { solve("first-light"); }

  support::Outcome check_with(const std::map<std::string, std::string>& environment) const {
    auto command = dojo_command({"check", "first-light"});
    command.environment.insert(environment.begin(), environment.end());
    return support::run(command);
  }

  // A compiler that precompiles nothing, and does this when it is given a source.
  support::Outcome check_when_the_compiler(const std::string& fails) const {
    write("compiler", "#!/bin/sh\ncase \"$*\" in *c++-header*) : > draft; exit;; esac\n" + fails);
    permissions(workspace() / "compiler", std::filesystem::perms::owner_all);
    return check_with(
        {{"DOJO_CXX", workspace() / "compiler"}, {"XDG_CACHE_HOME", workspace() / "cache"}});
  }
};

TEST_F(AFaultyMachine, IsBlamedForAKilledCompilerAndAFullDisk) {
  for (const auto* fault :
       {"kill -KILL $$", "echo 'a.cpp:9:1: fatal error: No space left on device' >&2; exit 1"}) {
    EXPECT_THAT(check_when_the_compiler(fault),
                testing::FieldsAre(support::Ending::exited, 2, "", HasSubstr("not your code's")));
  }
}

TEST_F(AFaultyMachine, HasItsDamagedOrDeletedCacheMadeAgain) {
  const auto cache = workspace() / "100% cache";
  const auto kata = workspace().parent_path() / "kata";
  support::write_file(kata / "a_test.cpp", "#include <gtest/gtest.h>\nTEST(A, B) { FAIL(); }\n");
  auto check = dojo_command({"check", kata});
  check.environment["XDG_CACHE_HOME"] = cache;
  ASSERT_THAT(support::run(check).output, HasSubstr("failing test: A.B"));
  for (const auto& file : support::files_under(cache)) {
    if (file_size(cache / file) > 1000) {
      resize_file(cache / file, file_size(cache / file) / 2);
    }
  }
  EXPECT_THAT(support::run(check).output, HasSubstr("failing test: A.B"));
}

TEST_F(AFaultyMachine, CannotChangeTheVerdictWithGoogleTestsVariables) {
  write("first-light/src/tick.cpp",
        "#include \"tick.hpp\"\nCells tick(const Cells& all) { return all; }\n");
  const auto plain = check_with({});
  ASSERT_THAT(plain.output, HasSubstr("(1 of 8 pass)"));
  EXPECT_EQ(check_with({{"GTEST_BREAK_ON_FAILURE", "1"},
                        {"GTEST_THROW_ON_FAILURE", "1"},
                        {"GTEST_FAIL_FAST", "1"},
                        {"GTEST_FILTER", "None"}})
                .output,
            plain.output);
}

TEST_F(AFaultyMachine, ThatSuspendsATestForLongerThanItsLimitGivesNoTimeOut) {
  write("first-light/tests/stop_test.cpp", R"(#include <csignal>
      #include <gtest/gtest.h>
      TEST(Sleep, Comes) {
        std::system(("(sleep 6; kill -CONT " + std::to_string(getpid()) + ") &").c_str());
        std::raise(SIGSTOP);
      })");
  EXPECT_THAT(check_with({}), IsAnExitWith(0));
}

}  // namespace
