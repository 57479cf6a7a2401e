#include "dojo/terminal/watch.hpp"

#include <iostream>
#include <thread>

#include "dojo/coach/remarks/coach.hpp"
#include "dojo/sandbox/sandbox.hpp"
#include "dojo/terminal/folder_watch.hpp"
#include "dojo/work/exercise/exercise_work.hpp"
#include "support/interruption.hpp"
#include "support/keyboard.hpp"
#include "support/screen.hpp"
#include "support/style.hpp"

namespace dojo {
namespace {

std::string all_done() {
  return fmt::format("Every exercise is done. '{}' gives you a blank slate.\n",
                     support::as_typed("dojo session"));
}

std::string course_bar(const Course& course) {
  auto standings = course.standings();
  const auto bar = each(all_exercises(),
                        [&](auto& it) { return std::string{standings[it.name].done ? "#" : "-"}; });
  return fmt::format("[{}] {} of {} done   ", bar, std::ranges::count(bar, '#'), bar.size());
}

// One row to an exercise, so that all of them fit on a small screen.
std::string short_contents(const Course& course) {
  constexpr std::string_view more = "...";
  const auto width =
      std::max(support::screen_size().value_or(support::ScreenSize{}).columns, more.size());
  const auto contents = course.contents();
  return each(support::lines_of(contents), [&](std::string_view line) {
    const auto ending = line.size() <= width ? "" : more;
    return fmt::format("{}{}\n", line.substr(0, width - ending.size()), ending);
  });
}

Desk desk_for_exercise(const Workspace& workspace, const Bench& bench, const std::string& name) {
  return {std::make_unique<ExerciseWork>(workspace, exercise_named(name)), bench};
}

// A terminal's keys and screen, or a plain stream when there is no terminal.
class Console {
 public:
  Console() {
    if (support::is_interactive()) {
      keyboard_.emplace();
    }
  }

  bool has_keys() const { return keyboard_.has_value(); }

  // Waits a moment. Answers with a key in lower case, or with nothing.
  std::string next_key() const {
    constexpr std::chrono::milliseconds moment{20};
    if (keyboard_) {
      return support::lower_case(keyboard_->next_key(moment).value_or(""));
    }
    std::this_thread::sleep_for(moment);
    support::throw_if_interrupted();
    return "";
  }

  void show(const std::string& page) const {
    std::cout << (keyboard_ ? support::clear_screen : "\n") << page << std::flush;
  }

  // A passing remark below the page. A plain stream is spared it.
  void mention(const char* remark) const { std::cout << (keyboard_ ? remark : "") << std::flush; }

 private:
  std::optional<support::Keyboard> keyboard_;
};

// The screen of one piece of work, and its keys.
class Watcher {
 public:
  Watcher(Desk& desk, const Console& console, const char* quitting)
      : desk_{&desk}, console_{&console}, quitting_{quitting} {}

  // Answers with the exercise to go on to, or with nothing to stop.
  std::optional<std::string> run() {
    desk_->start();
    FolderWatch folder{*desk_, [this](const Verdict& verdict) { show_first_answer(verdict); }};
    for (std::string key; key != "q" && !next_ && !desk_->is_over(); key = console_->next_key()) {
      press(key);
      std::shared_ptr<void> right_of_way;
      const auto verdict = folder.next_verdict([&] {
        right_of_way = coach_.give_way();
        auto guess = guess_in(key);
        if (guess && folder.trouble().empty()) {
          console_->mention("Checking...\n");
        }
        return guess;
      });
      if (verdict) {
        take(*verdict);
      }
      if (const auto entry = folder.put_back_if_due()) {
        explain_put_back(*entry);
      }
      const auto page = folder.trouble().empty() ? top_ : with_briefing(folder.trouble());
      if (!next_ && !page.empty()) {
        show(page, verdict.has_value());
      }
    }
    return next_;
  }

 private:
  bool is_in_the_course() const { return Course::has(desk_->work().name()); }

  void show_first_answer(const Verdict& verdict) {
    if (console_->has_keys()) {
      console_->show(on_screen_ = with_briefing(describe(verdict) + "Confirming...\n") + foot());
    }
  }

  // A plain stream cannot be drawn again, so there a remark follows by itself.
  void show(const std::string& page, bool is_news) {
    const auto remark = page == news_ ? remark_on_show() : "";
    const auto screen = page + (console_->has_keys() ? remark : "") + foot();
    if (is_news || screen != on_screen_) {
      console_->show(on_screen_ = screen);
    }
    if (!console_->has_keys() && !remark.empty() && !std::exchange(has_remarked_, true)) {
      console_->show(remark);
    }
  }

  FolderWatch::Guess guess_in(const std::string& key) {
    if (!desk_->constraints().predicts || !console_->has_keys() || news_.empty()) {
      return "";
    }
    if (key == "r" || key == "g") {
      return key == "r" ? "red" : "green";
    }
    top_ = with_briefing("You have saved. Will it be red or green? Press r or g.\n");
    return std::nullopt;
  }

  // It goes below, where a long verdict cannot push it off the screen.
  std::string with_briefing(const std::string& text) const {
    return fmt::format("{}\n{}{}", text, desk_->work().briefing(),
                       support::printable(terms_of(desk_->constraints())));
  }

  std::string remark_on_show() {
    const auto all = coach_.remarks_for(*desk_);
    if (all.empty()) {
      return "";
    }
    const auto shown = remark_ % all.size();
    const auto heading =
        all.size() == 1 || !console_->has_keys()
            ? "The coach asks"
            : fmt::format("The coach asks ({} of {}; c for the next)", shown + 1, all.size());
    return fmt::format("\n{}\n{}\n", styled(support::Style::bold, heading),
                       support::printable(support::in_lines(text_of(all[shown]))));
  }

  std::string foot() const {
    const auto keys =
        console_->has_keys()
            ? fmt::format("{}q {}", is_in_the_course() ? "h hint  l list  n next  v verdict  " : "",
                          quitting_)
            : fmt::format("Ctrl-C: {}", quitting_);
    return fmt::format("\n{}{}{}\n", bar_, desk_->countdown(),
                       support::styled(support::Style::faint, keys));
  }

  void take(const Verdict& verdict) {
    verdict_ = verdict;
    remark_ = 0;
    has_remarked_ = false;
    auto advice = desk_->work().what_next(verdict);
    if (!verdict.spoiler.empty()) {
      advice = console_->has_keys()
                   ? "Try to find the missing tests yourself. If you are stuck, press s.\n"
                   : how_to_see_survivors(*desk_, verdict);
    }
    top_ = news_ = with_briefing(describe(verdict) + (advice.empty() ? "" : '\n' + advice));
    bar_ = is_in_the_course() ? course_bar(desk_->course()) : "";
  }

  void explain_put_back(const fs::path& entry) {
    const auto sight = desk_->sight();
    const auto now = sight.verdict.value_or(Verdict{});
    const auto style = now.is_done() ? support::Style::green : support::Style::yellow;
    top_ = news_ = with_briefing(fmt::format(
        "This is why your last save was taken away:\n\n{}\n{} Reload your editor.\nA copy of that "
        "save is in {}\n\n{}",
        describe(verdict_),
        styled(style, fmt::format("Put back: the code is {}.", sight.put_back_to)), shown(entry),
        describe({now.result, now.summary})));
  }

  void press(const std::string& key) {
    remark_ += key == "c" ? 1U : 0U;
    if (key.empty() || !is_in_the_course()) {
      return;
    }
    if (key == "h") {
      top_ = with_briefing(next_hint(*desk_));
    } else if (key == "l") {
      top_ = short_contents(desk_->course());
    } else if (key == "s" && !verdict_.spoiler.empty()) {
      top_ = with_briefing(describe(verdict_.revealed()));
    } else if (key == "v" || key == "s") {
      top_ = news_;
    } else if (key == "n") {
      next_ = desk_->course().next_unsolved(desk_->work().name());
      top_ = next_ ? top_ : with_briefing(all_done());
    }
  }

  Desk* desk_;
  const Console* console_;
  const char* quitting_;
  Verdict verdict_{Result::no_tests_ran};
  std::string news_;  // Of the last save.
  std::string top_;   // That, or what a key asked for.
  std::string bar_;
  Coach coach_;
  std::size_t remark_ = 0;
  bool has_remarked_ = false;
  std::string on_screen_;
  std::optional<std::string> next_;
};

}  // namespace

void watch(Desk& desk, const char* quitting) {
  const Console console;
  for (auto next = Watcher{desk, console, quitting}.run(); next;) {
    auto another = desk_for_exercise(desk.work().workspace(), desk.bench(), *next);
    next = Watcher{another, console, quitting}.run();
  }
}

void teach(const Workspace& workspace) {
  const auto bench = sandbox::bench_for(workspace.root());
  const auto name = Course{workspace, bench}.next_unsolved();
  if (!name) {
    fmt::print("{}", all_done());
    return;
  }
  auto desk = desk_for_exercise(workspace, bench, *name);
  if (support::is_interactive()) {
    watch(desk);
  } else {
    desk.start();
    fmt::print("{}\n{}", desk.work().briefing(), describe(desk.check()));
  }
}

std::string next_hint(const Desk& desk) {
  const auto all = desk.work().brief().hints.size();
  if (all == 0) {
    throw support::Error{"{} has no hints; only an exercise has", desk.work().name()};
  }
  desk.reveal_a_hint();
  std::string text;
  for (std::size_t number = 1; const auto& hint : desk.hints_seen()) {
    const auto heading = fmt::format("Hint {} of {}", number++, all);
    text += fmt::format("{}{}\n{}\n", text.empty() ? "" : "\n",
                        support::styled(support::Style::bold, heading), hint);
  }
  return text;
}

std::string how_to_see_survivors(const Desk& desk, const Verdict& verdict) {
  return verdict.spoiler.empty() ? ""
                                 : fmt::format(
                                       "Try to find the missing tests yourself. If you are stuck: "
                                       "{} {} --survivors\n",
                                       support::as_typed("dojo check"), desk.work().name());
}

}  // namespace dojo
