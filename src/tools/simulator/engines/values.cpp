#include <algorithm>
#include <ranges>

#include "life/tick.hpp"
#include "simulator/engines/engine.hpp"
#include "simulator/engines/runs.hpp"
#include "simulator/plane/board.hpp"
#include "support/error.hpp"

namespace engines {
namespace {

// What a position takes in a set, with the allocator's share.
constexpr double bytes_per_entry = 64;

class Values final : public Engine {
 public:
  Values(const plane::Pattern& pattern, Plan plan)
      : rule_{pattern.rule}, board_{pattern.board}, plan_{std::move(plan)} {
    with_runs_of(pattern, [this](const plane::Runs& runs) {
      require_room_for(2 * static_cast<double>(population_of(runs)));
      cells_ = generation_of(runs);
    });
  }

  void advance(std::int64_t generations) override {
    for (std::int64_t done = 0; done < generations && population() != 0; ++done) {
      plan_.on_progress(done);
      require_room_for(entries_in_a_tick());
      if (board_ && board_->wraps) {
        cells_ = with_images(cells_, *board_);
      }
      cells_ = life::tick(cells_, rule_);
      if (board_) {
        cells_ = cropped(cells_, *board_);
      }
    }
  }

  std::int64_t population() const override { return std::ranges::distance(cells_); }
  plane::Box box() const override { return box_around(plane::runs_of(cells_)); }
  plane::Runs cells_in(plane::Box window) const override {
    return clipped(plane::runs_of(cells_), window);
  }

 private:
  // At worst every candidate is both listed and born.
  double entries_in_a_tick() const {
    const auto living = static_cast<double>(population());
    const auto [corner, width, height] = box();
    const auto area = static_cast<double>(width + 4) * static_cast<double>(height + 4);
    return living + (2 * std::min(9 * living, area));
  }

  void require_room_for(double entries) const {
    if (entries * bytes_per_entry > static_cast<double>(plan_.memory_bytes)) {
      throw support::Error{
          "the values engine would need more than {} MiB for so many cells; use --engine auto",
          plan_.memory_bytes >> 20U};
    }
  }

  life::Generation cells_;
  life::Rule rule_;
  std::optional<plane::Board> board_;
  Plan plan_;
};

}  // namespace

std::unique_ptr<Engine> start_values(const plane::Pattern& pattern, const Plan& plan) {
  return std::make_unique<Values>(pattern, plan);
}

}  // namespace engines
