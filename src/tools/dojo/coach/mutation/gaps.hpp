#pragma once

#include "dojo/coach/mutation/trials.hpp"

// What a design's tests leave open.
namespace dojo {

struct Place {
  std::string file{};
  std::size_t line = 0;

  auto operator<=>(const Place&) const = default;
};

// A change that no test notices.
struct Survivor {
  Place place{};
  std::string change{};
  Difference difference{};  // Empty if the adapter does not reach it, or if there is none.
};

struct Gaps {
  std::size_t mutants = 0;  // That ran.
  std::vector<Survivor> survivors{};
  std::map<Place, std::string> unreached{};  // With the name of the function that each is in.
  std::map<std::string, Place> idle_tests{};
  std::optional<Difference> not_life{};
};

// The tests must pass. Each throws Error, which names the cause, if the code cannot be mutated.
Gaps gaps_in(const Bench& bench, const Code& code);
std::map<Place, std::string> unreached_in(const Bench& bench, const Code& code);

}  // namespace dojo
