#include "dojo/session/session.hpp"

#include <csignal>

#include "dojo/bench/project.hpp"
#include "dojo/session/sitting.hpp"
#include "dojo/workspace/archive.hpp"
#include "dojo/workspace/console.hpp"
#include "dojo/workspace/saves.hpp"
#include "support/file_lock.hpp"
#include "support/style.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr const char* put_back_event = "put back";

bool is_furniture(const std::string& file) {
  return is_in_kit(file) || (!is_source(file) && !is_header(file));
}

Constraints resumed(const Constraints& before, Constraints asked) {
  const auto pair = asked.pair.empty() ? before.pair : asked.pair;
  asked.pair.clear();
  auto constraints = asked == Constraints{} ? before : asked;
  constraints.pair = pair;
  return constraints;
}

Sitting begin_sitting(const Workspace& workspace, const Constraints& constraints,
                      const std::optional<fs::path>& seed) {
  auto files = blank_slate();
  if (seed) {
    if (code_in(*seed).empty()) {
      throw support::Error{"there is no C++ in {}", seed->string()};
    }
    files = overlaid(overlaid(only(files, is_furniture), files_in(*seed)), furnishings());
  }
  if (seed && workspace.has_started(session_name)) {
    fmt::print("The code that was in the session is archived in {}\n",
               shown(Archive{workspace, session_name}.put_away(session_name)));
  }
  const bool is_new = !workspace.has_started(session_name);
  const auto is_code = [](const std::string& file) { return is_source(file) || is_header(file); };
  workspace.retire_journal(session_name);
  workspace.add_missing(session_name, only(files, [&](const std::string& file) {
                          return is_new || is_furniture(file);
                        }));
  return {constraints, only(files, is_code)};
}

class Session {
 public:
  Session(Workspace workspace, const Sitting& sitting)
      : workspace_{std::move(workspace)},
        folder_{workspace_.folder_of(session_name)},
        constraints_{sitting.constraints},
        saves_{folder_},
        referee_{constraints_},
        last_green_{sitting.first_code, {{Result::no_tests_ran, "there is no test in tests/"}}} {
    for (const auto& save : workspace_.journal_of(session_name).saves()) {
      start_ = Clock::now() - save.at.value_or(Seconds{0});
      take_note(save);
    }
  }

  void play() {
    const Console console;
    std::string on_screen;
    while (!referee_.is_over(now()) && console.next_key() != "q") {
      if (const auto verdict =
              saves_.next_verdict([&](const Code& code) { return judge_save(code); })) {
        verdict_ = describe(*verdict);
      }
      if (is_red_ && referee_.wants_put_back(now()) && saves_.trouble().empty()) {
        try_to_put_back();
      }
      if (const auto current = page(console.has_keys()); current != on_screen) {
        on_screen = current;
        console.show(on_screen);
      }
    }
  }

  void finish() const {
    const auto entry = Archive{workspace_, session_name}.put_away(session_name);
    end_sitting(workspace_);
    fmt::print("\n{}\nYour code is archived in {}\n'dojo review session' shows every step.\n",
               describe_timeline(referee_.moments(), now()), shown(entry));
  }

 private:
  Seconds now() const { return std::chrono::duration_cast<Seconds>(Clock::now() - start_); }

  Verdict judge_save(const Code& code) {
    const Save save{code, judge(code, {.rules = constraints_.rules}), "", terms_of(constraints_),
                    now()};
    workspace_.keep_step(session_name, save);
    take_note(save);
    return save.judgement.verdict;
  }

  // Rules that could not be checked are the machine's fault, and the blank slate has no tests,
  // which is nobody's.
  void take_note(const Save& save) {
    const auto& verdict = save.judgement.verdict;
    const auto at = save.at.value_or(Seconds{0});
    const bool is_news = save.code != last_noted_;
    is_red_ = !verdict.is_done() && verdict.result != Result::rules_unchecked &&
              save.code != last_green_.code;
    if (verdict.result == Result::rules_unchecked) {
      return;
    }
    last_noted_ = save.code;
    if (is_news && save.event != put_back_event && (verdict.is_done() || is_red_)) {
      referee_.saw(at, verdict);
    } else if (is_news && !referee_.moments().empty()) {
      referee_.saw_put_back(at, save.event == put_back_event ? put_back_note_ : "by hand");
    }
    if (verdict.is_done()) {
      last_green_ = save;
    }
  }

  void try_to_put_back() {
    try {
      if (saves_.is_up_to_date() && Clock::now() >= next_put_back_) {
        put_back();
      }
    } catch (const std::runtime_error& error) {
      verdict_ = fmt::format("Your code is red, and could not be put back: {}\n",
                             support::printable(error.what()));
      next_put_back_ = Clock::now() + Seconds{2};
    }
  }

  void put_back() {
    const auto entry = Archive{workspace_, session_name}.change_code("put-back", last_green_.code);
    saves_.expect(last_green_.code);
    put_back_note_ = "a copy is in " + shown(entry);
    const Save save{last_green_.code, last_green_.judgement, put_back_event, terms_of(constraints_),
                    now()};
    take_note(save);
    verdict_ = fmt::format(
        "This is why your last save was taken away:\n\n{}\n{} Reload your editor.\nA copy of that "
        "save is in {}\n",
        verdict_,
        support::styled(support::Style::green, "Put back: the code is at its last green again."),
        shown(entry));
    workspace_.keep_step(session_name, save);
  }

  std::string page(bool has_keys) const {
    return fmt::format(
        "Write your tests in {} and your code in {}\n{}\n{}\n{}{} ends the session and archives "
        "the code.\n",
        shown(folder_ / "tests/"), shown(folder_ / "src/"),
        support::printable(terms_of(constraints_)),
        saves_.trouble().empty() ? verdict_ : saves_.trouble(), referee_.countdown(now()),
        has_keys ? "q" : "Ctrl-C");
  }

  Workspace workspace_;
  fs::path folder_;
  Constraints constraints_;
  Saves saves_;
  Referee referee_;
  Save last_green_;
  Code last_noted_;
  bool is_red_ = false;
  std::string verdict_;
  std::string put_back_note_ = "a copy is in the archive";
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_put_back_;
};

}  // namespace

void require_known(const Words& rules) {
  if (rules.empty()) {
    return;
  }
  if (const auto failure = inspect({.judged = {{"src/empty.cpp", ""}}, .rules = rules}).failure) {
    throw support::Error{"cannot use those rules: {}", failure->detail.empty()
                                                           ? failure->summary
                                                           : support::trimmed(failure->detail)};
  }
}

Code blank_slate() {
  const auto slate = katas_folder() / "session";
  return overlaid(overlaid(furnishings(), files_in(slate / "start")),
                  {{"README.md", support::read_file(slate / "README.md")}});
}

void run_session(const Workspace& workspace, const Constraints& constraints,
                 const std::optional<fs::path>& seed) {
  if (constraints.countdown && !constraints.length && !constraints.baby_steps) {
    throw support::Error{"--countdown needs something to count down: --minutes or --baby-steps"};
  }
  require_known(constraints.rules);
  const support::FileLock lock{workspace.notes() / "session.lock",
                               support::FileLock::IfTaken::give_up};
  if (lock.was_taken()) {
    throw support::Error{
        "a session is already running in {}. End it, or set DOJO_WORKSPACE to another folder.",
        shown(workspace.root())};
  }
  auto sitting =
      seed || !workspace.has_started(session_name) ? std::nullopt : unfinished_sitting(workspace);
  if (!sitting) {
    sitting = begin_sitting(workspace, constraints, seed);
  } else {
    fmt::print("Resuming the session that was not ended.\n");
    sitting->constraints = resumed(sitting->constraints, constraints);
  }
  store_sitting(workspace, *sitting);
  Session session{workspace, *sitting};
  try {
    session.play();
  } catch (const support::Interrupted& interrupted) {
    if (interrupted.signal() == SIGHUP) {
      throw;
    }
    fmt::print("\nInterrupted.\n");
  }
  session.finish();
}

Verdict check_session(const Workspace& workspace, const std::string& event) {
  if (!workspace.has_started(session_name)) {
    throw support::Error{"there is no session in {}; 'dojo session' opens one",
                         shown(workspace.root())};
  }
  const auto constraints = unfinished_sitting(workspace).value_or(Sitting{}).constraints;
  const auto code = code_in(workspace.folder_of(session_name));
  return workspace.keep_step(session_name, {code, judge(code, {.rules = constraints.rules}), event,
                                            terms_of(constraints)});
}

}  // namespace dojo
