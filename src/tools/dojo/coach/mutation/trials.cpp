#include "dojo/coach/mutation/trials.hpp"

#include <sstream>
#include <thread>

#include "dojo/bench/test_run.hpp"
#include "dojo/coach/mutation/written_tests.hpp"
#include "support/parallel.hpp"

namespace dojo {
namespace {

void take(const std::string& event, const std::string& text, Trial& trial) {
  if (event == "asks") {
    trial.asked.insert(std::atoi(text.c_str()));
  } else if (event == "notices" || event == "overlooks") {
    (event == "notices" ? trial.noticing : trial.overlooking).insert(written_name_of(text));
  } else if (event == "seed") {
    trial.seeds.push_back(support::replaced(text, " ", "\n"));
  } else if (event == "sees") {
    trial.fates.push_back(text);
  } else {
    trial.passes = event == "passes";
    trial.milliseconds = std::atoi(text.c_str());
  }
}

// Each trial has limits of its own, so those of the whole run are wide.
Trials run_plan(const Executable& executable, const std::string& plan) {
  std::istringstream lines{run_tests(executable, {.variant = plan, .seconds = 600}).output};
  Trials trials;
  int number = 0;
  for (std::string event, text; lines >> number >> event && std::getline(lines.ignore(), text);) {
    take(event, text, trials[number]);
  }
  return trials;
}

}  // namespace

Program with_planted(Program program, const std::string& file, const Code& code,
                     const Words& flags) {
  const auto name = ".coach/" + file;
  program.units = program.units +
                  units_of({name}, overlaid(code, {{name, std::string{planted_files().at(file)}}}),
                           {.flags = flags});
  return program;
}

// Runs are short, so that all cores have work and no run prints more than the bench will take.
Trials run_trials(const Executable& executable, const Numbers& switches) {
  constexpr std::size_t most_in_a_run = 32;
  const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
  const auto runs = std::max(std::min(cores, switches.size() / 4), switches.size() / most_in_a_run);
  Words plans(std::max<std::size_t>(runs, 1), "0");
  for (std::size_t at = 0; const int number : switches) {
    plans[at++ % plans.size()] += fmt::format(" {}", number);
  }
  std::vector<Trials> parts(plans.size());
  support::in_parallel(plans.size(),
                       [&](std::size_t at) { parts[at] = run_plan(executable, plans[at]); });
  Trials trials;
  for (auto& part : parts) {
    trials.merge(part);
  }
  trials.try_emplace(0);
  return trials;
}

}  // namespace dojo
