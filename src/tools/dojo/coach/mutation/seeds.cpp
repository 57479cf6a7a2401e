#include "dojo/coach/mutation/seeds.hpp"

#include "dojo/bench/tokens.hpp"

namespace dojo {
namespace {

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
template <typename IsAmiss>
std::string topic_of(const Words& seeds, IsAmiss is_amiss) {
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

Program seeds_program(const Parts& parts) {
  const bool has_fixed_board = tally_of(parts.adapter).contains("fixed_board");
  return with_planted(with_planted(parts.game, "switches.cpp"), "seeds.cpp", parts.code,
                      has_fixed_board ? Words{"-DHAS_FIXED_BOARD"} : Words{});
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
