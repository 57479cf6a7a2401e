#include <ranges>

#include "engines/engine.hpp"
#include "life/tick.hpp"
#include "support/error.hpp"

namespace engines {
namespace {

// The kata's own tick.
class Values final : public Engine {
 public:
  Values(const notation::Pattern& pattern, Plan plan)
      : cells_{generation_of(pattern)}, rule_{pattern.rule}, plan_{std::move(plan)} {}

  void advance(std::int64_t generations) override {
    for (std::int64_t done = 0; done < generations; ++done) {
      plan_.on_progress(done);
      cells_ = life::tick(cells_, rule_);
    }
  }

  std::int64_t population() const override { return std::ranges::distance(cells_); }
  notation::Box box() const override { return notation::box_around(cells_); }

  notation::Runs cells_in(notation::Box window) const override {
    notation::Runs runs;
    for (const auto point : cells_ | std::views::transform(notation::point_of)) {
      if (contains(window, point)) {
        append(runs, {.start = point});
      }
    }
    return runs;
  }

 private:
  life::Generation cells_;
  life::Rule rule_;
  Plan plan_;
};

}  // namespace

std::unique_ptr<Engine> start(const notation::Pattern& pattern, const Plan& plan) {
  if (pattern.board || plan.kind == Kind::tiles || plan.kind == Kind::hashlife) {
    throw support::Error{"only the values engine on the infinite plane is available"};
  }
  return std::make_unique<Values>(pattern, plan);
}

}  // namespace engines
