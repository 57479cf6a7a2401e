#include "dojo/workshop/watch.hpp"

#include <algorithm>

#include "dojo/workshop/console.hpp"
#include "dojo/workshop/saves.hpp"
#include "support/screen.hpp"
#include "support/style.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

std::string progress_bar(const Course& course) {
  auto progress = course.progress();
  std::string bar;
  for (const auto& exercise : course.exercises()) {
    bar += progress[exercise.name].done ? '#' : '-';
  }
  return fmt::format("[{}] {} of {} done", bar, std::ranges::count(bar, '#'), bar.size());
}

// One row to an exercise, so that all of them fit on a small screen.
std::string short_contents(const Course& course) {
  constexpr std::string_view more = "...";
  const auto width =
      std::max(support::screen_size().value_or(support::ScreenSize{}).columns, more.size());
  const auto contents = course.contents();
  std::string text;
  for (const auto line : support::lines_of(contents)) {
    const bool fits = line.size() <= width;
    text +=
        fmt::format("{}{}\n", fits ? line : line.substr(0, width - more.size()), fits ? "" : more);
  }
  return text;
}

std::string what_now(const Exercise& exercise, const Verdict& verdict) {
  if (!verdict.is_done()) {
    return "";
  }
  return fmt::format(
      "\nTalk through the debrief in the README, and compare with 'dojo solution {}'.\n",
      exercise.name);
}

std::string verdict_page(const Course& course, const Exercise& exercise, Saves& saves) {
  const auto verdict = saves.verdict_if_current([&] { return course.check(exercise); });
  return verdict ? describe(*verdict) + what_now(exercise, *verdict) : "Checking...\n";
}

// Answers with the exercise to go on to, or with nothing to quit.
std::optional<Exercise> watch_one(const Course& course, const Exercise& exercise,
                                  const Console& console) {
  course.workspace().start(exercise);
  Saves saves{course.workspace().folder_of(exercise.name)};
  std::string verdict;
  const auto show_alone = [&](const std::string& page) {
    const auto* const keys =
        console.has_keys() ? "   h hint  l list  n next  v verdict  q quit" : "";
    console.show(fmt::format("{}\n{}{}\n", page, progress_bar(course),
                             support::styled(support::Style::faint, keys)));
  };
  // The briefing goes below, where a long page cannot push it off the screen.
  const auto show = [&](const std::string& page) {
    show_alone(page + '\n' + course.briefing(exercise));
  };
  for (auto key = std::string{}; key != "q"; key = console.next_key()) {
    if (saves.take()) {
      console.mention("Checking...");
      verdict = verdict_page(course, exercise, saves);
      show(verdict);
    }
    if (key == "h") {
      show(course.hint(exercise));
    } else if (key == "l") {
      show_alone(short_contents(course));
    } else if (key == "v") {
      show(verdict);
    } else if (key == "n") {
      if (auto next = course.next_unsolved(exercise.name)) {
        return next;
      }
      show("Every exercise is done. 'dojo session' gives you a blank slate.\n");
    }
  }
  return std::nullopt;
}

}  // namespace

void watch(const Course& course, Exercise exercise) {
  const Console console;
  while (auto next = watch_one(course, exercise, console)) {
    exercise = *std::move(next);
  }
}

}  // namespace dojo
