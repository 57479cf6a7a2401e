#include "dojo/session/session.hpp"

#include <fmt/format.h>

#include "dojo/workshop/archive.hpp"
#include "dojo/workshop/console.hpp"
#include "dojo/workshop/judge.hpp"
#include "dojo/workshop/rules.hpp"
#include "dojo/workshop/saves.hpp"
#include "support/files.hpp"
#include "support/interruption.hpp"
#include "support/style.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

void require_known(const std::vector<std::string>& rules) {
  const support::TemporaryFolder scratch;
  support::write_file(scratch / "src/empty.cpp", "");
  if (const auto verdict = check_rules(scratch.path(), rules, 0); !verdict.is_done()) {
    throw support::Error{"cannot use those rules: {}", verdict.detail.empty()
                                                           ? verdict.summary
                                                           : support::trimmed(verdict.detail)};
  }
}

std::string terms_of(const Constraints& constraints) {
  std::string terms;
  if (!constraints.rules.empty()) {
    terms += fmt::format("Rules: {}\n", fmt::join(constraints.rules, ", "));
  }
  if (constraints.baby_steps) {
    terms += fmt::format("Baby steps: code that is red for {} is put back to the last green.\n",
                         clock_face(*constraints.baby_steps));
  }
  if (constraints.test_commit_or_revert) {
    terms += "Test, commit or revert: a save that is not green is put back at once.\n";
  }
  return terms;
}

class Session {
 public:
  Session(const Workspace& workspace, const Constraints& constraints)
      : slate_{.name = "session",
               .folder = katas_folder() / "session",
               .edit = {"src/life.hpp", "tests/life_test.cpp"},
               .rules = constraints.rules},
        folder_{workspace.folder_of(slate_.name)},
        output_{workspace.notes() / "build" / slate_.name},
        terms_{terms_of(constraints)},
        archive_{workspace, slate_.name},
        saves_{folder_},
        referee_{constraints} {
    workspace.start(slate_);
    last_green_ = snapshot_of(folder_);
  }

  void play() {
    const Console console;
    std::string on_screen;
    while (!referee_.is_over(now()) && console.next_key() != "q") {
      if (saves_.take()) {
        judge_save();
      }
      if (referee_.wants_put_back(now()) && saves_.is_up_to_date()) {
        put_back();
      }
      if (const auto current = page(console.has_keys()); current != on_screen) {
        on_screen = current;
        console.show(on_screen);
      }
    }
  }

  void finish() const {
    const auto entry = archive_.put_away("session");
    fmt::print("\n{}\nYour code is archived in {}\n", describe_timeline(referee_.moments(), now()),
               shown(entry));
  }

 private:
  Seconds now() const { return std::chrono::duration_cast<Seconds>(Clock::now() - start_); }

  void judge_save() {
    const auto verdict = saves_.verdict_if_current([&] { return judge(slate_, folder_, output_); });
    if (!verdict) {
      return;
    }
    verdict_ = describe(*verdict);
    if (verdict->is_done()) {
      last_green_ = saves_.taken();
    }
    // The blank slate has no tests, which is nobody's mistake.
    if (verdict->is_done() || saves_.taken() != last_green_) {
      referee_.saw(now(), *verdict);
    } else if (!referee_.moments().empty()) {
      referee_.saw_put_back(now(), "by hand");
    }
  }

  void put_back() {
    const auto entry = archive_.keep_copy("put-back");
    for (const auto& [file, content] : saves_.taken()) {
      if (!last_green_.contains(file)) {
        fs::remove(folder_ / file);
      }
    }
    for (const auto& [file, content] : last_green_) {
      if (const auto current = saves_.taken().find(file);
          current == saves_.taken().end() || current->second != content) {
        support::write_file(folder_ / file, content);
      }
    }
    saves_.expect(last_green_);
    referee_.saw_put_back(now(), "a copy is in " + shown(entry));
    verdict_ = fmt::format(
        "This is why your last save was taken away:\n\n{}\n{} Reload your editor.\nA copy of that "
        "save is in {}\n",
        verdict_,
        support::styled(support::Style::green, "Put back: the code is at its last green again."),
        shown(entry));
  }

  std::string page(bool has_keys) const {
    return fmt::format(
        "Write your tests in {} and your code in {}\n{}\n{}\n{}{} ends the session and archives "
        "the code.\n",
        shown(folder_ / "tests/"), shown(folder_ / "src/"), terms_, verdict_,
        referee_.countdown(now()), has_keys ? "q" : "Ctrl-C");
  }

  Exercise slate_;
  fs::path folder_;
  fs::path output_;
  std::string terms_;
  Archive archive_;
  Saves saves_;
  Referee referee_;
  Snapshot last_green_;
  std::string verdict_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace

void run_session(const Workspace& workspace, const Constraints& constraints) {
  if (constraints.countdown && !constraints.length && !constraints.baby_steps) {
    throw support::Error{"--countdown needs something to count down: --minutes or --baby-steps"};
  }
  require_known(constraints.rules);
  Session session{workspace, constraints};
  try {
    session.play();
  } catch (const support::Interrupted&) {
    fmt::print("\nInterrupted.\n");
  }
  session.finish();
}

}  // namespace dojo
