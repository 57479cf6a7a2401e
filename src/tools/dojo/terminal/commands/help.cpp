#include <nlohmann/json.hpp>

#include "dojo/coach/remarks/moment.hpp"
#include "dojo/render/lessons.hpp"
#include "dojo/render/terminal_text.hpp"
#include "dojo/terminal/commands/commands.hpp"
#include "dojo/terminal/watch.hpp"
#include "support/json.hpp"

// The commands that help a learner who is stuck, or whose tests have gaps.
namespace dojo::commands {
namespace {

using Json = nlohmann::ordered_json;

void show_moves(const Series& walk, const std::string& format) {
  if (format == "json") {
    const Json moves = mapped(walk.steps(), [](const Step& move) {
      return Json{{"step", move.number}, {"subject", move.title()}, {"reason", move.reason()}};
    });
    fmt::print("{}", support::indented(moves));
  } else if (!try_to_page(walk, walk.steps().front())) {
    for (const auto& move : walk.steps()) {
      fmt::print("{}\n", rendered(step_page(walk, move)));
    }
  }
}

Json json_of(const Gaps& gaps) {
  const auto json_at = [](auto& it) {
    return Json{{"file", it.first.file}, {"line", it.first.line}};
  };
  Json json{{"mutants", gaps.mutants},
            {"survivors", Json::array()},
            {"unreached", mapped(gaps.unreached, json_at)},
            {"idle_tests", mapped(gaps.idle_tests, [](const auto& it) { return it.first; })}};
  for (const auto& [place, change, difference] : gaps.survivors) {
    json["survivors"].push_back({{"file", place.file}, {"line", place.line}, {"change", change}});
    if (!difference.seed.empty()) {
      json["survivors"].back()["seed"] = difference.seed;
    }
  }
  if (gaps.not_life) {
    json["not_life"] = gaps.not_life->seed;
  }
  return json;
}

std::string text_of(const Gaps& gaps) {
  const auto text = each(remarks_on(gaps), [](auto& it) { return dojo::text_of(it) + "\n\n"; });
  return fmt::format("{}Tried {}: {}, {} that no test reaches, and {}.\n", support::printable(text),
                     support::counted(gaps.mutants, "mutant"),
                     support::counted(gaps.survivors.size(), "survivor"),
                     support::counted(gaps.unreached.size(), "line"),
                     support::counted(gaps.idle_tests.size(), "idle test"));
}

}  // namespace

void hint(const WorkOptions& options) {
  fmt::print("{}", next_hint(desk_named(options.name)));
}

void solution(const WorkOptions& options) {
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
    fmt::print("{}", support::indented(Json{{"name", work.name()}, {"text", work.solution()}}));
  } else {
    fmt::print("{}", work.solution());
  }
}

void lesson(const LessonOptions& options) {
  if (options.site) {
    const Site site{*options.site, {{"Lessons", lessons_address}}};
    write_lessons(site);
    site.announce(lessons_address);
  } else if (!options.name.empty()) {
    fmt::print("{}", lesson_named(options.name));
  } else {
    for (const auto& name : lesson_names()) {
      fmt::print("{:<25}{}\n", name, title_of_lesson(name));
    }
  }
}

Exit mutate(const WorkOptions& options) {
  auto desk = desk_named(options.name);
  desk.open();
  const auto code = desk.code();
  const auto verdict = desk.save(code);
  if (!verdict.tests_pass()) {
    throw support::Error{"the tests must pass before mutants can be tried.\n{}",
                         plain_text_of(verdict)};
  }
  auto gaps = gaps_in(desk.bench(), code);
  const auto writes = desk.work().brief().writes;
  const bool is_shown = may_show_gaps(writes, verdict);
  if (!is_shown) {
    gaps = {gaps.mutants};
    fmt::print(stderr, "No gap is shown, because {}.\n",
               writes == Writes::code ? "these tests are ours" : "finding them is this exercise");
  }
  if (options.format == "json") {
    fmt::print("{}", support::indented(json_of(gaps)));
  } else if (is_shown) {
    fmt::print("{}", text_of(gaps));
  }
  const bool is_all_well = gaps.survivors.empty() && gaps.unreached.empty() &&
                           gaps.idle_tests.empty() && verdict.result >= Result::rule_findings;
  return is_all_well ? Exit::done : Exit::not_yet;
}

}  // namespace dojo::commands
