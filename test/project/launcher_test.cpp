#include "helpers/project.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

namespace {

namespace fs = std::filesystem;
using project::IsAnExitWith;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// A copy of ./dojo, among stand-ins that only write down how they were called. The PATH has nothing
// else but a few plain commands, so that no real installer can run.
class TheLauncher : public testing::Test {
 protected:
  TheLauncher() {
    for (const std::string name : {"dojo", "environment.yml", ".cmake/build_folder.sh",
                                   ".cmake/conda.sh", ".cmake/debian.sh", ".cmake/packages.sh"}) {
      script("my checkout/" + name, support::read_file(project::root() / name));
    }
    for (const std::string name : {"cat", "cmp", "dirname", "env", "getconf", "grep", "ln", "ls",
                                   "mkdir", "rm", "sed", "sh", "sort"}) {
      script("bin/" + name, "#!/bin/sh\nexec '" +
                                support::find_program(name).value_or(name).string() + "' \"$@\"\n");
    }
    for (const auto* name : {"bin/apt-get", "bin/cmake", "bin/ninja", "bin/npm", "bin/sudo",
                             "my checkout/build/bin/dojo", "my checkout/build/bin/life",
                             "my checkout/build/bin/calisthenics"}) {
      stand_in(name, "");
    }
    stand_in("bin/id", "echo 0");
    stand_in("bin/uname", "echo Linux");
    stand_in("bin/xcrun", "echo /the/sdk");
    lack("libfmt-dev");
    apt_knows_all_but("nothing");
  }

  // These take a shell's pattern of package names.
  void lack(const std::string& packages) const {
    script("bin/dpkg-query", "#!/bin/sh\nshift 3; for name; do case $name in " + packages +
                                 ") ;; *) echo $name install ok installed; esac; done\n");
  }
  void apt_knows_all_but(const std::string& packages, const std::string& version = "4:99.0") const {
    script("bin/apt-cache", "#!/bin/sh\ncase $2 in " + packages +
                                ") ;; *) echo '  Candidate: " + version + "'; esac\n");
  }

  void stand_in(const std::string& name, const std::string& rest) const {
    script(name, "#!/bin/sh\necho \"${0##*/}\" \"$@\" >> \"$CALLS\"\n" + rest + '\n');
  }

  // It makes an environment, whose CMake says where it would look.
  void installer(const std::string& name, const std::string& lacks = "nothing") const {
    stand_in("conda-cmake", R"(echo "looking in $CMAKE_PREFIX_PATH" >> "$CALLS")");
    stand_in(name, "case \"$*\" in *" + lacks + "*) exit 1; esac\n" +
                       R"(mkdir -p "$5/bin" && ln -f "$XDG_DATA_HOME/conda-cmake" "$5/bin/cmake")");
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
                         {"CXX", ""},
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

TEST_F(TheLauncher, BuildsWithClangOnlyIfItWorks) {
  stand_in("bin/cmake", R"(echo "compiler: $CXX." >> "$CALLS")");
  stand_in("bin/clang++-19", "exit 1");
  launch({"list"});
  EXPECT_THAT(calls(), HasSubstr("compiler: .\n"));
  stand_in("bin/clang++-19", "");
  launch({"life"});
  EXPECT_THAT(calls(), HasSubstr("compiler: clang++-19.\n"));
}

TEST_F(TheLauncher, ForgetsABuildWhoseCompilerHasGone) {
  const auto cache = checkout() / "build/CMakeCache.txt";
  support::write_file(cache, "CMAKE_CXX_COMPILER:FILEPATH=/no/such/clang++\n");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
  EXPECT_FALSE(exists(cache));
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

TEST_F(TheLauncher, AsksAptOnlyForWhatTheJobNeeds) {
  lack("*");
  launch({"kata"});
  EXPECT_THAT(calls(), HasSubstr("recommends cmake g++ libgmock-dev libgtest-dev make\n"));
  launch({"life"});
  EXPECT_THAT(calls(), AllOf(HasSubstr("libgif-dev"), Not(HasSubstr("clang"))));
  launch({"list"});
  EXPECT_THAT(calls(), AllOf(HasSubstr(" llvm-19 "), Not(HasSubstr("bubblewrap"))));
}

TEST_F(TheLauncher, StaysWithAptWhenItCanDeliver) {
  installer("bin/micromamba");
  apt_knows_all_but("libgif-dev");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), Not(HasSubstr("micromamba")));
}

TEST_F(TheLauncher, TakesCondaForgeWhenAptFails) {
  installer("bin/micromamba");
  stand_in("bin/apt-get", "exit 100");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), HasSubstr("micromamba create"));
}

TEST_F(TheLauncher, TakesCondaForgeWhenAptDoesNotKnowAPackage) {
  installer("bin/micromamba");
  lack("libfmt-dev|clang-19");
  apt_knows_all_but("clang-19");
  EXPECT_THAT(launch({"list"}).errors, HasSubstr("apt has no clang-19"));
  EXPECT_THAT(calls(), AllOf(HasSubstr("micromamba create"), Not(HasSubstr("apt-get install"))));
}

TEST_F(TheLauncher, InstallsWhatAptKnowsWhenThereIsNoOtherSource) {
  lack("libfmt-dev|clang-19");
  apt_knows_all_but("clang-19");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), HasSubstr("--no-install-recommends libfmt-dev\n"));
}

TEST_F(TheLauncher, TakesCondaForgeWhenTheCompilerIsTooOld) {
  installer("bin/micromamba");
  lack("nothing");
  stand_in("bin/g++", "echo 'g++ (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0'");
  EXPECT_THAT(launch({"list"}).errors, HasSubstr("g++ is 11.4.0, and the kata needs 12"));
  EXPECT_THAT(calls(), HasSubstr("micromamba create"));
}

TEST_F(TheLauncher, InstallsNothingFromAnAptWhoseCMakeIsTooOld) {
  remove("bin/cmake");
  apt_knows_all_but("nothing", "3.22.1-1ubuntu1");
  EXPECT_THAT(launch({"list"}),
              testing::FieldsAre(support::Ending::exited, 2, "",
                                 AllOf(HasSubstr("cmake is 3.22.1"), HasSubstr("micromamba"))));
  EXPECT_THAT(calls(), Not(HasSubstr("apt-get install")));
}

TEST_F(TheLauncher, InstallsAgainInARebuiltContainer) {
  lack("nothing");
  launch({"list"});
  lack("ninja-build");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), HasSubstr("--no-install-recommends ninja-build\n"));
}

TEST_F(TheLauncher, ConfiguresAfreshOnlyInACheckoutThatHasMoved) {
  const auto made_in = [&](const fs::path& folder) {
    support::write_file(checkout() / "build/build.ninja", "");
    support::write_file(checkout() / "build/CMakeCache.txt",
                        "CMAKE_HOME_DIRECTORY:INTERNAL=" + folder.string() + '\n');
  };
  launch({"list"});
  made_in(checkout() / "../my checkout");
  EXPECT_EQ(launch({"list"}).errors, "");
  made_in(checkout() / "../old name");
  EXPECT_THAT(launch({"list"}).errors, HasSubstr("old name, so it must be built again"));
  EXPECT_THAT(calls(), HasSubstr("--fresh\n"));
}

TEST_F(TheLauncher, SaysWhyAPartIsLeftOutOnlyIfItWasWanted) {
  stand_in("bin/cmake", "echo Leaving out the room >&2");
  EXPECT_THAT(launch({"list"}).errors, Not(HasSubstr("Leaving out")));
  EXPECT_THAT(launch({"build"}).errors, HasSubstr("Leaving out"));
  stand_in("bin/ninja", "exit 1");
  EXPECT_THAT(launch({"host"}).errors, HasSubstr("Leaving out"));
}

TEST_F(TheLauncher, TakesCondaForgeWithoutApt) {
  remove("bin/apt-get");
  installer("bin/micromamba");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), HasSubstr("--override-channels -c conda-forge clangdev>=19 "));
  EXPECT_THAT(calls(), testing::ContainsRegex("looking in .*/life-kata/conda\n"));
}

TEST_F(TheLauncher, AsksCondaForgeOnlyForWhatTheJobAdds) {
  installer("bin/micromamba");
  launch({"kata"}, "conda");
  EXPECT_THAT(calls(), HasSubstr("conda-forge cmake>=3.25 gtest gxx ninja\n"));
  launch({"list"});
  launch({"host"});
  EXPECT_THAT(calls(), HasSubstr("conda-forge bubblewrap cpp-httplib nodejs\n"));
}

TEST_F(TheLauncher, GoesOnWithoutALibraryThatCondaForgeLacks) {
  installer("bin/micromamba", "cmark-gfm");
  EXPECT_THAT(launch({"list"}, "conda").errors, HasSubstr("could not supply cmark-gfm."));
  EXPECT_THAT(calls(), AllOf(HasSubstr("conda-forge zlib\n"), testing::EndsWith("dojo list\n")));
}

TEST_F(TheLauncher, BuildsAfreshWhenCondaHasReplacedAPackage) {
  installer("bin/micromamba");
  stand_in("life-kata/conda/conda-meta/gtest-2", "");
  launch({"list"}, "conda");
  stand_in("my checkout/build/build.ninja", "");
  stand_in("life-kata/conda/conda-meta/rapidcheck-1", "");
  launch({"list"});
  EXPECT_THAT(calls(), Not(HasSubstr("--fresh")));
  remove("life-kata/conda/conda-meta/gtest-2");
  launch({"list"});
  EXPECT_THAT(calls(), HasSubstr("--fresh"));
}

TEST_F(TheLauncher, ReturnsToAptWhenTheEnvironmentAndItsInstallerAreGone) {
  installer("bin/micromamba");
  launch({"list"}, "conda");
  remove("life-kata");
  remove("bin/micromamba");
  EXPECT_THAT(launch({"list"}), IsAnExitWith(0));
  EXPECT_THAT(calls(), HasSubstr("apt-get install"));
}

TEST_F(TheLauncher, GoesOnWhenNpmCannotSupplyTheRoomsEditor) {
  installer("bin/micromamba");
  stand_in("bin/npm", "exit 1");
  EXPECT_THAT(launch({"host"}, "conda").errors, HasSubstr("Only ./dojo host needs it"));
  EXPECT_THAT(calls(), HasSubstr("/life-kata/conda/editor codemirror@5\n"));
  EXPECT_THAT(calls(), testing::EndsWith("dojo host\n"));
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
  EXPECT_THAT(launch({"host"}), IsAnExitWith(0));
  EXPECT_THAT(calls(),
              AllOf(HasSubstr(" clangxx "), Not(testing::ContainsRegex(" gxx|bubblewrap"))));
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
  EXPECT_THAT(launch({"calisthenics"}), IsAnExitWith(0));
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
