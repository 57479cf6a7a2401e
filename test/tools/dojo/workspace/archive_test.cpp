#include "dojo/workspace/archive.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <set>
#include <thread>

#include "dojo/series/journal.hpp"
#include "helpers/project.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

class AWorkspace : public testing::Test {
 protected:
  fs::path working(const char* file) const { return workspace.folder_of("game") / file; }

  support::TemporaryFolder home;
  Workspace workspace{home / "workspace"};
  Archive archive{workspace, "game"};
};

TEST_F(AWorkspace, PutsBackThroughALinkAndKeepsTheLink) {
  support::write_file(home / "real.hpp", "red");
  fs::create_directories(working("src"));
  fs::create_symlink(home / "real.hpp", working("src/life.hpp"));
  const auto entry = archive.change_code("put-back", {{"src/life.hpp", "green"}});
  EXPECT_TRUE(is_symlink(working("src/life.hpp")));
  EXPECT_EQ(support::read_file(home / "real.hpp"), "green");
  EXPECT_EQ(support::read_file(entry / "src/life.hpp"), "red");
}

TEST_F(AWorkspace, KeepsWhatItBringsBackFromAnEditorThatSavesOverIt) {
  support::write_file(working("src/a.cpp"), "never judged");
  archive.put_away("reset", {{"src/a.cpp", "start"}});
  archive.bring_back("reset");
  ASSERT_EQ(support::read_file(working("src/a.cpp")), "never judged");
  support::write_file(working("src/a.cpp"), "start, as the editor still has it");
  EXPECT_THAT(files_in(workspace.notes() / "archive"),
              testing::Contains(testing::Pair(testing::_, "never judged")));
  EXPECT_EQ(archive.bring_back("reset"), std::nullopt);
}

// The dojo's side runs in a process of its own, which may be killed or find the disk full. The
// learner meanwhile saves a new file, as an editor does.
class AnUnluckyDay : public AWorkspace, public testing::WithParamInterface<unsigned> {
 protected:
  void act_as_the_dojo(unsigned action) const {
    if (action == 0) {
      archive.change_code("put-back", {{"src/a.cpp", "green"}, {"tests/b.cpp", "green"}});
    } else if (action == 1) {
      archive.put_away("reset", {{"src/a.cpp", "start"}, {"tests/b.cpp", "start"}});
    } else if (action == 2) {
      archive.bring_back("reset");
    } else {
      Journal{workspace.journal_file("game")}.add({code_in(working(""))});
    }
  }

  pid_t start_the_dojo(unsigned action, bool has_a_full_disk) const {
    const pid_t child = fork();
    if (child == 0) {
      const rlimit few_bytes{20, 20};
      if (has_a_full_disk) {
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &few_bytes);
      }
      try {
        act_as_the_dojo(action);
      } catch (const std::runtime_error&) {
        _exit(2);
      }
      _exit(0);
    }
    return child;
  }

  void save(const char* file, const std::string& text) {
    try {
      support::write_file(working(file), text);
      seen_.insert(text);
    } catch (const support::Error&) {
      return;  // Its folder was moved just then, and the editor says so.
    }
  }

  std::set<std::string> lost() const {
    auto missing = seen_;
    const Journal journal{workspace.journal_file("game")};
    std::vector<Save> places;
    for (std::size_t number = 1; number <= journal.lights().size(); ++number) {
      places.push_back(journal.step(number));
    }
    places.push_back({files_in(working(""))});
    places.push_back({files_in(workspace.notes() / "archive")});
    for (const auto& place : places) {
      for (const auto& [file, content] : place.code) {
        missing.erase(content);
      }
    }
    return missing;
  }

 private:
  std::set<std::string> seen_;
};

TEST_P(AnUnluckyDay, LosesNoVersionOfTheCode) {
  std::mt19937 random{GetParam()};
  const auto below = [&](unsigned limit) { return static_cast<unsigned>(random() % limit); };
  for (int round = 0; round < 40; ++round) {
    act_as_the_dojo(3);
    save("src/a.cpp", fmt::format("saved before round {}", round));
    act_as_the_dojo(3);
    save("tests/b.cpp", fmt::format("saved before round {}, and not judged", round));
    const auto luck = below(4);
    const auto child = start_the_dojo(below(4), luck == 0);
    std::this_thread::sleep_for(std::chrono::microseconds{below(6000)});
    if (luck == 1) {
      save("src/a.cpp", fmt::format("saved during round {}", round));
    } else if (luck == 2) {
      kill(child, SIGKILL);
    }
    waitpid(child, nullptr, 0);
    workspace.exclusively([] {});
    ASSERT_THAT(lost(), testing::IsEmpty()) << "after round " << round;
  }
}

INSTANTIATE_TEST_SUITE_P(Seeded, AnUnluckyDay, testing::Values(1U, 2U, 3U));

}  // namespace
}  // namespace dojo
