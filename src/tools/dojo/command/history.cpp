#include "dojo/command/history.hpp"

#include <iostream>

#include "dojo/history/pager.hpp"
#include "dojo/history/practice.hpp"
#include "dojo/history/reading.hpp"
#include "dojo/history/site.hpp"
#include "dojo/history/verify.hpp"
#include "dojo/workshop/rules.hpp"
#include "support/environment.hpp"
#include "support/keyboard.hpp"

namespace commands::history {
namespace {

using namespace dojo::history;
using support::Exit;

Places places() {
  return {.here = std::filesystem::current_path(), .project = dojo::katas_folder().parent_path()};
}

const Step& chosen_step(const Series& series, const Request& request) {
  std::string wanted;
  for (const auto& word : request.step) {
    wanted += (wanted.empty() ? "" : " ") + word;
  }
  return request.step.empty() ? series.steps().front() : find_step(series.steps(), wanted);
}

std::string command_for(const char* action, const Series& series, std::size_t step) {
  return fmt::format("./dojo history {} {}{}", action, step,
                     series.name() == "life" ? "" : " --kata " + series.name());
}

}  // namespace

Exit list(const Request& request) {
  const auto series = open_series(request.kata, places());
  std::cout << rendered(contents_page(series))
            << fmt::format("\nStart reading with: {}\n", command_for("show", series, 1));
  return Exit::done;
}

Exit show(const Request& request) {
  const auto series = open_series(request.kata, places());
  const auto& step = chosen_step(series, request);
  if (support::is_interactive() && !request.no_pager && support::environment("TERM") != "dumb") {
    page_through(series, step);
  } else {
    std::cout << rendered(step_page(series, step));
  }
  return Exit::done;
}

Exit start(const Request& request) {
  const auto series = open_series(request.kata, places());
  const auto& step = chosen_step(series, request);
  const auto folder = copy_folder(dojo::Workspace::chosen_by_user(), series, step);
  if (!make_copy(series, step, folder)) {
    std::cerr << "You have started this step already, and your files stay as they are.\n";
  }
  std::cout << fmt::format(
      "Step {}, {}\nYour copy is in {}\n\n{} Then check it, and see what we did next:\n    {}\n"
      "Or, in that folder: cmake -B build && cmake --build build && build/tests\n",
      step.number, printable(step.subject), dojo::shown(folder),
      step.is_red() ? "Make the failing test pass by editing src/."
                    : "Its tests pass: take the step that you would take next.",
      command_for("check", series, step.number));
  return Exit::done;
}

Exit check(const Request& request) {
  const auto series = open_series(request.kata, places());
  const auto& step = chosen_step(series, request);
  const auto folder = copy_folder(dojo::Workspace::chosen_by_user(), series, step);
  if (!std::filesystem::is_directory(folder)) {
    throw support::Error{
        "there is no copy in {}; make one with '{}'{}", dojo::shown(folder),
        command_for("start", series, step.number),
        series.name() == "life" ? ", or add --kata NAME if you started from a route" : ""};
  }
  std::cerr << fmt::format("Building {}...\n", dojo::shown(folder));
  const auto verdict = check_copy(series, step, folder, Compiler{});
  if (verdict.is_done() && step.number < series.steps().size()) {
    std::cout << "What we did next:\n\n"
              << rendered(step_page(series, series.steps().at(step.number))) << '\n';
  }
  std::cout << describe(verdict);
  return exit_for(verdict);
}

Exit export_site(const Request& request) {
  const std::filesystem::path folder = request.folder;
  require_room_for_site(folder);
  const auto series = open_series(request.kata, places());
  const auto checker = dojo::find_checker();
  if (!checker) {
    std::cerr << "The calisthenics program is not built, so rule findings will not be charted.\n";
  }
  write_site(compile_book(series, Compiler{}, checker), folder);
  std::cout << fmt::format("Open {} in a browser.\n", (folder / "index.html").string());
  return Exit::done;
}

Exit verify(const Request& request) {
  const auto chosen = request.every_series ? open_every_series(places())
                                           : std::vector{open_series(request.kata, places())};
  const Compiler compiler;
  bool is_sound = true;
  for (const auto& series : chosen) {
    is_sound = dojo::history::verify(series, compiler, std::cout) && is_sound;
  }
  return is_sound ? Exit::done : Exit::not_yet;
}

}  // namespace commands::history
