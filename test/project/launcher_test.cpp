#include "helpers/project.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

namespace {

namespace fs = std::filesystem;
using project::IsAnExitWith;
using testing::HasSubstr;
using testing::Not;

// A copy of ./dojo, among stand-ins that only write down how they were called.
class TheLauncher : public testing::Test {
 protected:
  TheLauncher() {
    script("my checkout/dojo", support::read_file(project::root() / "dojo"));
    for (const auto* name : {"bin/apt-get", "bin/cmake", "bin/ninja", "bin/sudo",
                             "my checkout/build/bin/dojo", "my checkout/build/bin/life"}) {
      stand_in(name, "");
    }
    stand_in("bin/id", "echo 0");
    stand_in("bin/dpkg-query", R"([ "$4" = libfmt-dev ] || echo install ok installed)");
  }

  void stand_in(const std::string& name, const std::string& rest) const {
    script(name, "#!/bin/sh\necho \"${0##*/}\" \"$@\" >> \"$CALLS\"\n" + rest + '\n');
  }

  support::Outcome launch(std::vector<std::string> words) const {
    support::write_file(folder_ / "calls", "");
    words.insert(words.begin(), folder_ / "my checkout/dojo");
    return support::run(
        {.words = words,
         .environment = {{"PATH", (folder_ / "bin").string() + ":" + support::environment("PATH")},
                         {"CALLS", folder_ / "calls"}}});
  }

  std::string calls() const { return support::read_file(folder_ / "calls"); }

 private:
  void script(const std::string& name, const std::string& text) const {
    support::write_file(folder_ / name, text);
    fs::permissions(folder_ / name, fs::perms::owner_all);
  }

  support::TemporaryFolder folder_;
};

TEST_F(TheLauncher, InstallsOnlyWhatIsMissingAndHandsOver) {
  EXPECT_THAT(launch({"life", "run", "glider"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), HasSubstr("--no-install-recommends libfmt-dev\n"));
  EXPECT_THAT(calls(), testing::EndsWith("/build life\nlife run glider\n"));
}

TEST_F(TheLauncher, ShowsTheCommandAndUsesSudoWhenNotRoot) {
  stand_in("bin/id", "echo 1000");
  EXPECT_THAT(launch({}).errors, HasSubstr("sudo apt-get install libfmt-dev"));
  EXPECT_THAT(calls(), HasSubstr("sudo apt-get"));
}

TEST_F(TheLauncher, NeedsNoNetworkOnceBuilt) {
  launch({});
  EXPECT_EQ(launch({"list"}).errors, "");
  EXPECT_THAT(calls(), Not(HasSubstr("apt-get")));
}

TEST_F(TheLauncher, StopsWhenTheBuildFails) {
  stand_in("bin/ninja", "echo it broke; exit 1");
  EXPECT_THAT(launch({"list"}),
              testing::FieldsAre(support::Ending::exited, 2, "", HasSubstr("it broke")));
  EXPECT_THAT(calls(), Not(HasSubstr("dojo list")));
}

}  // namespace
