#include <fmt/ranges.h>

#include <iostream>

#include "dojo/command/request.hpp"
#include "dojo/command/site.hpp"
#include "dojo/history/practice.hpp"
#include "dojo/history/verify.hpp"
#include "dojo/render/pager.hpp"
#include "dojo/render/reading.hpp"
#include "dojo/workspace/watching.hpp"
#include "support/text.hpp"

namespace commands {
namespace {

using dojo::History;
using dojo::Practice;

const dojo::Step& chosen_step(const History& history, const Request& request) {
  return request.words.empty()
             ? history.steps().front()
             : find_step(history.steps(), fmt::format("{}", fmt::join(request.words, " ")));
}

Practice chosen_copy(const History& history, const Request& request) {
  const auto workspace = dojo::Workspace::chosen_by_user();
  const Practice named{workspace, history, chosen_step(history, request)};
  auto copy =
      request.words.empty() ? Practice::furthest(workspace, history).value_or(named) : named;
  if (!copy.exists()) {
    throw support::Error{
        "there is no copy in {}; make one with '{}'{}", dojo::shown(copy.folder()),
        history.command("start", copy.step().number),
        history.name() == "life" ? ", or add --kata NAME if you started from a route" : ""};
  }
  return copy;
}

std::string introduction_to(const Practice& copy) {
  return fmt::format("Step {}, {}\nYour copy is in {}\n\n", copy.step().number,
                     support::printable(copy.step().subject), dojo::shown(copy.folder()));
}

std::string how_to_go_on(const History& history, const Practice& copy) {
  return fmt::format("To keep your code and get our next test: {}\n",
                     history.command("next", copy.step().number));
}

void watch_copy(const History& history, const Practice& copy) {
  dojo::watch_folder(
      copy.folder(), [&](const dojo::Code& code) { return copy.check(code); },
      [&](const dojo::Verdict& verdict) {
        return introduction_to(copy) + (verdict.is_done() ? how_to_go_on(history, copy) : "");
      });
}

}  // namespace

Exit list_history(const Request& request) {
  const auto history = open_series(request.kata, history_places());
  std::cout << rendered(contents_page(history))
            << fmt::format("\nStart reading with: {}\n", history.command("show", 1));
  return Exit::done;
}

Exit show_step(const Request& request) {
  const auto history = open_series(request.kata, history_places());
  const auto& step = chosen_step(history, request);
  if (dojo::can_page() && !request.no_pager) {
    page_through(history, step);
  } else {
    std::cout << rendered(step_page(history, step));
  }
  return Exit::done;
}

Exit start_step(const Request& request) {
  const auto history = open_series(request.kata, history_places());
  const auto workspace = dojo::Workspace::chosen_by_user();
  const auto earlier = Practice::furthest(workspace, history);
  const Practice copy{workspace, history, chosen_step(history, request)};
  if (request.ours && copy.exists()) {
    std::cout << "Your own code is archived in " << dojo::shown(copy.start_with_ours()) << '\n';
  } else if (!copy.start()) {
    std::cerr << "You have started this step already, and your files stay as they are.\n";
  } else if (earlier && earlier->step().number < copy.step().number) {
    std::cout << "This copy has our code. " << how_to_go_on(history, *earlier) << '\n';
  }
  std::cout << fmt::format(
      "{}{} Then check it, and see what we did next:\n    {}\nFor a verdict on each save:\n    {}\n"
      "Or, in that folder: cmake -B build && cmake --build build && build/tests\n",
      introduction_to(copy),
      copy.step().is_red() ? "Make the failing test pass by editing src/."
                           : "Its tests pass: take the step that you would take next.",
      history.command("check", copy.step().number), history.command("watch", copy.step().number));
  return Exit::done;
}

Exit check_step(const Request& request) {
  const auto history = open_series(request.kata, history_places());
  const auto copy = chosen_copy(history, request);
  std::cerr << fmt::format("Building {}...\n", dojo::shown(copy.folder()));
  const auto verdict = copy.check(dojo::code_in(copy.folder()));
  if (verdict.is_done() && copy.step().number < history.steps().size()) {
    std::cout << "What we did next:\n\n"
              << rendered(step_page(history, history.steps().at(copy.step().number))) << '\n'
              << how_to_go_on(history, copy) << '\n';
  }
  std::cout << describe(verdict);
  return exit_for(verdict);
}

Exit watch_step(const Request& request) {
  const auto history = open_series(request.kata, history_places());
  watch_copy(history, chosen_copy(history, request));
  return Exit::done;
}

Exit next_step(const Request& request) {
  const auto history = open_series(request.kata, history_places());
  const auto copy = chosen_copy(history, request).deal_next_test();
  if (!copy) {
    std::cout << "That was the last test in this history.\n";
  } else if (support::is_interactive()) {
    watch_copy(history, *copy);
  } else {
    const auto verdict = copy->check(dojo::code_in(copy->folder()));
    std::cout << introduction_to(*copy)
              << (verdict.is_done() ? "Your code passes this test already.\n" : "")
              << describe(verdict);
  }
  return Exit::done;
}

Exit export_history(const Request& request) {
  export_site(request.folder.value_or(""), open_series(request.kata, history_places()),
              request.all);
  return Exit::done;
}

Exit verify_history(const Request& request) {
  bool is_sound = true;
  for (const auto& history : request.all
                                 ? open_every_series(history_places())
                                 : std::vector{open_series(request.kata, history_places())}) {
    is_sound = verify(history, std::cout) && is_sound;
  }
  return is_sound ? Exit::done : Exit::not_yet;
}

}  // namespace commands
