#include <iostream>

#include "dojo/history/claims.hpp"
#include "dojo/render/terminal_text.hpp"
#include "dojo/terminal/commands/commands.hpp"
#include "dojo/terminal/watch.hpp"
#include "dojo/work/step_copy.hpp"
#include "support/keyboard.hpp"

namespace dojo::commands {
namespace {

History history_named(const std::string& kata) {
  return open_series(kata, usual_places());
}

const Step& chosen_step(const History& history, const Words& words) {
  return words.empty() ? history.steps().front() : find_step(history.steps(), joined(words, " "));
}

StepCopy chosen_copy(const History& history, const Words& words) {
  const auto workspace = Workspace::chosen_by_user();
  const StepCopy named{workspace, history, chosen_step(history, words)};
  auto copy = words.empty() ? StepCopy::furthest(workspace, history).value_or(named) : named;
  if (!copy.is_started()) {
    throw support::Error{
        "there is no copy in {}; make one with '{}'{}", shown(copy.folder()),
        history.command("start", copy.step().number),
        history.name() == "life" ? ", or add --kata NAME if you started from a route" : ""};
  }
  return copy;
}

Desk desk_at(const StepCopy& copy) {
  return desk_for(std::make_unique<StepCopy>(copy));
}

}  // namespace

void list_history(const HistoryOptions& options) {
  const auto history = history_named(options.kata);
  std::cout << rendered(contents_page(history))
            << fmt::format("\nStart reading with: {}\n", history.command("show", 1));
}

void show_step(const HistoryOptions& options) {
  const auto history = history_named(options.kata);
  const auto& step = chosen_step(history, options.step);
  if (options.no_pager || !try_to_page(history, step)) {
    std::cout << rendered(step_page(history, step));
  }
}

void start_step(const HistoryOptions& options) {
  const auto history = history_named(options.kata);
  const auto workspace = Workspace::chosen_by_user();
  const auto earlier = StepCopy::furthest(workspace, history);
  const StepCopy copy{workspace, history, chosen_step(history, options.step)};
  auto desk = desk_at(copy);
  if (const auto entry = options.ours ? desk.begin({}) : std::nullopt) {
    std::cout << "Your own code is archived in " << shown(*entry) << '\n';
  } else if (copy.is_started() && !options.ours) {
    std::cerr << "You have started this step already, and your files stay as they are.\n";
  } else if (earlier && earlier->step().number < copy.step().number) {
    std::cout << "This copy has our code. " << earlier->what_next({}) << '\n';
  }
  desk.start();
  std::cout << fmt::format(
      "{}\n{} Then check it, and see what we did next:\n    {}\nFor a verdict on each save:\n    "
      "{}\n"
      "Or, in that folder: cmake -B build && cmake --build build && build/tests\n",
      copy.briefing(),
      copy.step().is_red() ? "Make the failing test pass by editing src/."
                           : "Its tests pass: take the step that you would take next.",
      history.command("check", copy.step().number), history.command("watch", copy.step().number));
}

Exit check_step(const HistoryOptions& options) {
  const auto history = history_named(options.kata);
  const auto copy = chosen_copy(history, options.step);
  std::cerr << fmt::format("Building {}...\n", shown(copy.folder()));
  const auto verdict = desk_at(copy).check();
  if (verdict.is_done() && copy.step().number < history.steps().size()) {
    std::cout << "What we did next:\n\n"
              << rendered(step_page(history, history.steps().at(copy.step().number))) << '\n'
              << copy.what_next(verdict) << '\n';
  }
  std::cout << describe(verdict);
  return exit_for(verdict);
}

void watch_step(const HistoryOptions& options) {
  auto desk = desk_at(chosen_copy(history_named(options.kata), options.step));
  dojo::watch(desk);
}

Exit next_step(const HistoryOptions& options) {
  const auto copy = chosen_copy(history_named(options.kata), options.step);
  if (const auto verdict = desk_at(copy).check(); verdict.result == Result::compile_error) {
    std::cout << copy.briefing() << "You stay at this step until your code compiles.\n\n"
              << describe(verdict);
    return Exit::not_yet;
  }
  const auto next = copy.next();
  if (!next) {
    std::cout << "That was the last test in this history.\n";
    return Exit::done;
  }
  auto desk = desk_at(*next);
  if (const auto entry = desk.begin({})) {
    fmt::print("Your earlier copy of step {} is archived in {}\n", next->step().number,
               shown(*entry));
  }
  if (support::is_interactive()) {
    dojo::watch(desk);
  } else {
    const auto verdict = desk.check();
    std::cout << next->briefing() << '\n'
              << (verdict.is_done() ? "Your code passes this test already.\n" : "")
              << describe(verdict);
  }
  return Exit::done;
}

Exit verify_history(const HistoryOptions& options) {
  bool is_sound = true;
  for (const auto& history :
       options.all ? open_every_series(usual_places()) : std::vector{history_named(options.kata)}) {
    is_sound = verify(history, std::cout) && is_sound;
  }
  return is_sound ? Exit::done : Exit::not_yet;
}

}  // namespace dojo::commands
