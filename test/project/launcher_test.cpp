#include "helpers/project.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

namespace {

namespace fs = std::filesystem;
using project::IsAnExitWith;
using testing::HasSubstr;
using testing::Not;

// A copy of ./dojo, among stand-ins that only write down how they were called. The PATH has nothing
// else but a few plain commands, so that no real installer can run.
class TheLauncher : public testing::Test {
 protected:
  TheLauncher() {
    for (const std::string name : {"dojo", "environment.yml", ".cmake/packages.sh"}) {
      script("my checkout/" + name, support::read_file(project::root() / name));
    }
    for (const std::string name :
         {"cat", "cmp", "dirname", "env", "getconf", "grep", "ln", "mkdir", "rm", "sed", "sh"}) {
      script("bin/" + name, "#!/bin/sh\nexec '" +
                                support::find_program(name).value_or(name).string() + "' \"$@\"\n");
    }
    for (const auto* name : {"bin/apt-get", "bin/cmake", "bin/ninja", "bin/npm", "bin/sudo",
                             "my checkout/build/bin/dojo", "my checkout/build/bin/life"}) {
      stand_in(name, "");
    }
    stand_in("bin/id", "echo 0");
    stand_in("bin/uname", "echo Linux");
    stand_in("bin/xcrun", "echo /the/sdk");
    stand_in("bin/dpkg-query", R"([ "$4" = libfmt-dev ] || echo install ok installed)");
  }

  void stand_in(const std::string& name, const std::string& rest) const {
    script(name, "#!/bin/sh\necho \"${0##*/}\" \"$@\" >> \"$CALLS\"\n" + rest + '\n');
  }

  // It makes an environment, whose CMake says where it would look.
  void installer(const std::string& name) const {
    stand_in("conda-cmake", R"(echo "looking in $CMAKE_PREFIX_PATH" >> "$CALLS")");
    stand_in(name, R"(mkdir -p "$5/bin" && ln -f "$XDG_DATA_HOME/conda-cmake" "$5/bin/cmake")");
  }

  void remove(const std::string& name) const { fs::remove_all(folder_ / name); }

  support::Outcome launch(std::vector<std::string> words, const std::string& route = "") const {
    support::write_file(folder_ / "calls", "");
    words.insert(words.begin(), folder_ / "my checkout/dojo");
    return support::run(
        {.words = words,
         .environment = {{"PATH", (folder_ / "stray/bin:").string() + (folder_ / "bin").string()},
                         {"XDG_DATA_HOME", folder_.path()},
                         {"DOJO_PACKAGES", route},
                         {"CALLS", folder_ / "calls"}}});
  }

  fs::path checkout() const { return folder_ / "my checkout"; }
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

TEST_F(TheLauncher, BuildsOnlyAPartOfTheDojoForTheFirstVerdict) {
  stand_in("my checkout/build/bin/dojo-teach", "");
  fs::remove(checkout() / "build/bin/dojo");
  EXPECT_THAT(launch({}), IsAnExitWith(0));
  EXPECT_THAT(calls(), testing::EndsWith("/build dojo-teach\ndojo-teach\n"));
}

TEST_F(TheLauncher, BuildsTheRoomForAHost) {
  EXPECT_THAT(launch({"host", "--port", "0"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), testing::EndsWith("/build hosting\ndojo host --port 0\n"));
}

TEST_F(TheLauncher, StopsWhenTheBuildFails) {
  stand_in("bin/ninja", "echo it broke; exit 1");
  EXPECT_THAT(launch({"list"}),
              testing::FieldsAre(support::Ending::exited, 2, "", HasSubstr("it broke")));
  EXPECT_THAT(calls(), Not(HasSubstr("dojo list")));
}

TEST_F(TheLauncher, IgnoresSomebodyElsesCondaEnvironment) {
  stand_in("stray/conda-meta/history", "");
  stand_in("stray/bin/cmake", "exit 1");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
}

TEST_F(TheLauncher, StaysWithDebianWhenAptOnlyFails) {
  installer("bin/micromamba");
  stand_in("bin/apt-get", "exit 100");
  EXPECT_THAT(launch({}).errors, HasSubstr("try DOJO_PACKAGES=conda"));
  EXPECT_THAT(calls(), Not(HasSubstr("micromamba")));
}

TEST_F(TheLauncher, TakesCondaForgeWithoutApt) {
  remove("bin/apt-get");
  installer("bin/micromamba");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), HasSubstr("--override-channels -c conda-forge benchmark clangdev>=19 "));
  EXPECT_THAT(calls(), HasSubstr(" zlib gxx bubblewrap nodejs\n"));
  EXPECT_THAT(calls(), testing::ContainsRegex("looking in .*/life-kata/conda\n"));
}

TEST_F(TheLauncher, GoesOnWhenNpmCannotSupplyTheRoomsEditor) {
  installer("bin/micromamba");
  stand_in("bin/npm", "exit 1");
  EXPECT_THAT(launch({"list"}, "conda").errors, HasSubstr("Only ./dojo host needs it"));
  EXPECT_THAT(calls(), HasSubstr("/life-kata/conda/editor codemirror@5\n"));
  EXPECT_THAT(calls(), testing::EndsWith("dojo list\n"));
}

TEST_F(TheLauncher, TakesCondaForgeWhenSudoRefuses) {
  stand_in("bin/id", "echo 1000");
  stand_in("bin/sudo", "exit 1");
  stand_in("stray/conda-meta/history", "");
  installer("stray/bin/conda");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), HasSubstr("conda create"));
}

TEST_F(TheLauncher, AsksForNoLinuxPackageOnAMac) {
  remove("bin/apt-get");
  stand_in("bin/uname", "echo Darwin");
  installer("bin/mamba");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), HasSubstr(" zlib\n"));
}

TEST_F(TheLauncher, ConfiguresAfreshWhenToldToTakeCondaForge) {
  installer("bin/micromamba");
  stand_in("my checkout/build/build.ninja", "");
  launch({"list"});
  launch({"list"}, "conda");
  EXPECT_THAT(calls(), HasSubstr("--fresh\nlooking in "));
}

TEST_F(TheLauncher, RemembersCondaForgeAndInstallsOnlyOnce) {
  installer("bin/micromamba");
  launch({"list"}, "conda");
  EXPECT_THAT(launch({"life"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), HasSubstr("looking in "));
  EXPECT_THAT(calls(), Not(testing::AnyOf(HasSubstr("micromamba"), HasSubstr("apt-get"))));
}

TEST_F(TheLauncher, MakesADeletedEnvironmentAgain) {
  installer("bin/micromamba");
  launch({"list"}, "conda");
  remove("life-kata");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), HasSubstr("micromamba create"));
}

TEST_F(TheLauncher, SaysHowToGetAnInstaller) {
  remove("bin/apt-get");
  remove("bin/cmake");
  EXPECT_THAT(launch({}), testing::FieldsAre(support::Ending::exited, 2, "",
                                             HasSubstr("put micromamba, mamba or conda on your")));
}

TEST_F(TheLauncher, RefusesAnUnknownSourceOfPackages) {
  EXPECT_THAT(launch({}, "brew"),
              testing::FieldsAre(support::Ending::exited, 2, "", HasSubstr("'brew'")));
}

}  // namespace
