#include <nlohmann/json.hpp>

#include "dojo/render/lessons.hpp"
#include "dojo/render/pager.hpp"
#include "dojo/render/terminal_text.hpp"
#include "dojo/terminal/commands/commands.hpp"
#include "dojo/terminal/commands/site.hpp"
#include "dojo/terminal/watch.hpp"
#include "support/json.hpp"

// The commands that help a learner who is stuck.
namespace dojo::commands {
namespace {

void show_moves(const Series& walk, const std::string& format) {
  if (format == "json") {
    auto moves = nlohmann::ordered_json::array();
    for (const auto& move : walk.steps()) {
      moves.push_back(
          {{"step", move.number}, {"subject", move.title()}, {"reason", move.reason()}});
    }
    fmt::print("{}", support::indented(moves));
  } else if (can_page()) {
    page_through(walk, walk.steps().front());
  } else {
    for (const auto& move : walk.steps()) {
      fmt::print("{}\n", rendered(step_page(walk, move)));
    }
  }
}

}  // namespace

Exit hint(const WorkOptions& options) {
  fmt::print("{}", next_hint(desk_named(options.name)));
  return Exit::done;
}

Exit solution(const WorkOptions& options) {
  auto desk = desk_named(options.name);
  const auto& work = desk.work();
  if (options.from) {
    const auto walk = work.walk_through();
    const auto& move = find_step(walk->steps(), *options.from);
    const auto [entry, verdict] = desk.take_over(*walk, move);
    fmt::print("Your copy is now as ours was after move {}. Your own code is in {}\n\n{}",
               move.number, shown(entry), describe(verdict));
  } else if (options.steps) {
    show_moves(*work.walk_through(), options.format);
  } else if (options.format == "json") {
    fmt::print("{}", support::indented(
                         nlohmann::ordered_json{{"name", work.name()}, {"text", work.solution()}}));
  } else {
    fmt::print("{}", work.solution());
  }
  return Exit::done;
}

Exit lesson(const LessonOptions& options) {
  if (options.site) {
    const Site site{*options.site, {{"Lessons", lessons_address}}};
    write_lessons(site);
    announce(site, lessons_address);
  } else if (!options.name.empty()) {
    fmt::print("{}", lesson_named(options.name));
  } else {
    for (const auto& name : lesson_names()) {
      fmt::print("{:<25}{}\n", name, title_of_lesson(name));
    }
  }
  return Exit::done;
}

}  // namespace dojo::commands
