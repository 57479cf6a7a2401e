#include "dojo/coach/mutation/trials.hpp"

#include <sstream>
#include <thread>

#include "dojo/bench/tokens.hpp"
#include "dojo/coach/mutation/written_tests.hpp"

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

constexpr std::size_t small_seeds = 512;

// Of the cell in the middle of a small seed.
struct Situation {
  bool is_dead;
  std::ptrdiff_t neighbours;

  auto operator<=>(const Situation&) const = default;

  bool lives_next() const { return neighbours == 3 || (neighbours == 2 && !is_dead); }

  std::string topic() const {
    if (is_dead) {
      return lives_next() ? "birth" : "a dead cell that stays dead";
    }
    if (lives_next()) {
      return fmt::format("survival with {} neighbours", neighbours == 2 ? "two" : "three");
    }
    return neighbours < 2 ? "under-population" : "over-population";
  }
};

Situation situation_in(const std::string& seed) {
  const auto middle = seed.find('\n') + 2;
  const bool is_dead = middle >= seed.size() || seed[middle] != 'O';
  return {is_dead, std::ranges::count(seed, 'O') - (is_dead ? 0 : 1)};
}

// The first situation in which the middle cell's fate is amiss, wherever its neighbours stand.
std::string topic_of(const Words& seeds, const auto& is_amiss) {
  std::map<Situation, bool> is_always_amiss;
  for (std::size_t at = 0; at < small_seeds; ++at) {
    auto& so_far = is_always_amiss.try_emplace(situation_in(seeds[at]), true).first->second;
    so_far = so_far && is_amiss(at);
  }
  const auto found =
      std::ranges::find_if(is_always_amiss, [](const auto& it) { return it.second; });
  return found == is_always_amiss.end() ? "" : found->first.topic();
}

bool keeps_the_middle(const Trial& trial, std::size_t seed) {
  return trial.fates.at(seed).starts_with('O');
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
  Trials trials;
  for (auto& part : mapped_in_parallel(plans, [&](auto& it) { return run_plan(executable, it); })) {
    trials.merge(part);
  }
  trials.try_emplace(0);
  return trials;
}

Program seeds_program(const Layout& layout) {
  const bool has_fixed_board = tally_of(only(layout.code, is_adapter)).contains("fixed_board");
  const auto game = only(layout.shared(), [](const Unit& it) { return !is_for_tests(it.file); });
  return with_planted(with_planted({game, layout.link_flags}, "switches.cpp"), "seeds.cpp",
                      layout.code, has_fixed_board ? Words{"-DHAS_FIXED_BOARD"} : Words{});
}

bool shows_a_game(const Trial& trial) {
  return trial.passes && trial.seeds.size() > small_seeds &&
         trial.fates.size() == trial.seeds.size() &&
         !std::ranges::all_of(trial.fates, [](const std::string& fate) {
           return fate.ends_with("same") || fate == "throws";
         });
}

std::optional<Difference> difference_between(const Trial& one, const Trial& other) {
  const auto first = std::ranges::mismatch(one.fates, other.fates).in1;
  if (first == one.fates.end()) {
    return std::nullopt;
  }
  return Difference{one.seeds.at(static_cast<std::size_t>(first - one.fates.begin())),
                    topic_of(one.seeds, [&](std::size_t at) {
                      return at < other.fates.size() &&
                             keeps_the_middle(one, at) != keeps_the_middle(other, at);
                    })};
}

std::optional<Difference> difference_from_life(const Trial& trial) {
  const auto is_amiss = [&](std::size_t at) {
    return trial.fates[at] != "throws" &&
           keeps_the_middle(trial, at) != situation_in(trial.seeds[at]).lives_next();
  };
  const auto topic = topic_of(trial.seeds, is_amiss);
  for (std::size_t at = 0; at < small_seeds; ++at) {
    if (is_amiss(at) && (topic.empty() || situation_in(trial.seeds[at]).topic() == topic)) {
      return Difference{trial.seeds[at], topic};
    }
  }
  return std::nullopt;
}

}  // namespace dojo
