#include "dojo/workshop/watch.hpp"

#include <algorithm>

#include "dojo/workshop/grading.hpp"
#include "dojo/workspace/watching.hpp"
#include "support/screen.hpp"
#include "support/style.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

constexpr const char* all_done =
    "Every exercise is done. 'dojo session' gives you a blank slate.\n";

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

std::string what_now(const Exercise& exercise, const Verdict& verdict, bool has_keys) {
  if (!verdict.spoiler.empty()) {
    return has_keys ? "\nTry to find the missing tests yourself. If you are stuck, press s.\n"
                    : how_to_see_survivors(exercise);
  }
  if (!verdict.is_done()) {
    return "";
  }
  return fmt::format(
      "\nTalk through the debrief in the README, and compare with 'dojo solution {}'.\n",
      exercise.name);
}

// Answers with the exercise to go on to, or with nothing to quit.
std::optional<Exercise> watch_one(const Course& course, const Exercise& exercise,
                                  const Console& console) {
  course.start(exercise);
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
  Verdict verdict{Result::no_tests_ran};
  std::string verdict_page;
  std::optional<Exercise> next;
  const std::map<std::string, std::function<void()>> actions{
      {"h", [&] { show(course.hint(exercise)); }},
      {"l", [&] { show_alone(short_contents(course)); }},
      {"v", [&] { show(verdict_page); }},
      {"s", [&] { show(verdict.spoiler.empty() ? verdict_page : describe(verdict.revealed())); }},
      {"n", [&] {
         next = course.next_unsolved(exercise.name);
         if (!next) {
           show(all_done);
         }
       }}};
  watch_folder(
      course.workspace().folder_of(exercise.name), console,
      [&](const Code& code) {
        verdict = {Result::no_tests_ran};
        return verdict = course.check(exercise, code);
      },
      [&](const std::string& page) {
        verdict_page = page + what_now(exercise, verdict, console.has_keys());
        show(verdict_page);
      },
      [&](const std::string& key) {
        if (actions.contains(key)) {
          actions.at(key)();
        }
        return !next;
      });
  return next;
}

}  // namespace

void watch(const Course& course, Exercise exercise) {
  const Console console;
  while (auto next = watch_one(course, exercise, console)) {
    exercise = *std::move(next);
  }
}

void teach(const Course& course) {
  const auto exercise = course.next_unsolved();
  if (!exercise) {
    fmt::print("{}", all_done);
  } else if (support::is_interactive()) {
    watch(course, *exercise);
  } else {
    course.start(*exercise);
    fmt::print("{}\n{}", course.briefing(*exercise), describe(course.check(*exercise)));
  }
}

}  // namespace dojo
