#include <algorithm>
#include <chrono>
#include <exception>
#include <map>
#include <span>
#include <utility>

#include "simulator/engines/engine.hpp"
#include "simulator/engines/hashlife/hashlife.hpp"
#include "simulator/engines/tiles/tiles.hpp"
#include "support/error.hpp"

namespace engines {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds shortest_turn{0.02};
// Rough costs for each live cell: of a generation on tiles, and of a visit to the other engine.
constexpr Seconds tiles_cost{1e-9};
constexpr Seconds moving_cost{3e-7};
// Moving lists every cell, so a larger pattern stays where it is.
constexpr double most_cells_to_move = 5e6;

// A quadtree may be too big to expand. A small seed costs little to try, and may soon be vast.
bool suits_hashlife(const plane::Pattern& pattern, std::int64_t stride) {
  const auto* const runs = std::get_if<plane::Runs>(&pattern.cells);
  return runs == nullptr || (stride >= 1000 && runs->size() <= 100'000);
}

// Whether a pattern will repeat itself cannot be told by looking, so the engines take turns. Tiles
// is steady, and sets the pace. Hashlife gets trials, and stays for as long as it beats that pace.
// Both are whole whenever they report progress, so a turn can end by throwing.
class Automatic final : public Engine {
 public:
  Automatic(const plane::Pattern& pattern, Plan plan)
      : rule_{pattern.rule}, plan_{std::move(plan)} {
    start(pattern, suits_hashlife(pattern, plan_.stride) ? Kind::hashlife : Kind::tiles);
    if (kind_ == Kind::hashlife) {
      const auto cells = std::max(100.0, rough_population());
      tiles_pace_ = tiles_cost * cells;
      turn_ += moving_cost * std::min(cells, most_cells_to_move);
    }
  }

  void advance(std::int64_t generations) override {
    for (done_ = 0; done_ < generations;) {
      const auto began = Clock::now();
      deadline_ = began + turn_ - spent_;
      const auto went = run_turn(generations - done_);
      done_ += went;
      covered_ += static_cast<double>(went);
      spent_ += Clock::now() - began;
      if (done_ < generations) {
        review(generations - done_);
      }
    }
  }

  std::int64_t population() const override { return engine_->population(); }
  plane::Box box() const override { return engine_->box(); }
  plane::Runs cells_in(plane::Box window) const override { return engine_->cells_in(window); }

 private:
  struct TurnOver : std::exception {
    explicit TurnOver(std::int64_t generations) : went{generations} {}
    std::int64_t went;
  };

  std::int64_t run_turn(std::int64_t generations) {
    try {
      engine_->advance(generations);
      return generations;
    } catch (const TurnOver& turn) {
      return turn.went;
    }
  }

  void review(std::int64_t left) {
    const auto pace = spent_ / std::max(covered_, 1.0);
    turn_ = 2 * spent_;
    const auto cells = rough_population();
    if (cells > most_cells_to_move) {
      return;
    }
    if (kind_ == Kind::hashlife) {
      if (pace > tiles_pace_) {
        move_to(Kind::tiles, tiles_turn_ *= 2);
      }
      return;
    }
    tiles_pace_ = pace;
    tiles_turn_ = spent_;
    // A trial may waste a sixteenth of what the rest of the run would take.
    const auto stake = pace * static_cast<double>(left) / 16;
    if (stake > std::max(shortest_turn, moving_cost * cells)) {
      move_to(Kind::hashlife, std::min(stake, 2 * spent_));
    }
  }

  double rough_population() const {
    try {
      return static_cast<double>(population());
    } catch (const support::Error&) {
      return 1e19;  // Too many to count.
    }
  }

  void move_to(Kind kind, Seconds turn) {
    const plane::Pattern pattern{.cells = cells_in(box()), .rule = rule_};
    engine_.reset();
    start(pattern, kind);
    turn_ = turn;
    spent_ = {};
    covered_ = 0;
  }

  // What is too big for one engine may suit the other.
  void start(const plane::Pattern& pattern, Kind kind) {
    auto plan = plan_;
    plan.on_progress = [this](std::int64_t went) {
      plan_.on_progress(done_ + went);
      if (Clock::now() > deadline_) {
        throw TurnOver{went};
      }
    };
    const auto start_as = [&](Kind chosen) {
      kind_ = chosen;
      engine_ = (chosen == Kind::tiles ? start_tiles : start_hashlife)(pattern, plan);
    };
    try {
      start_as(kind);
    } catch (const support::Error&) {
      start_as(kind == Kind::tiles ? Kind::hashlife : Kind::tiles);
    }
  }

  life::Rule rule_;
  Plan plan_;
  Kind kind_ = Kind::tiles;
  std::unique_ptr<Engine> engine_;
  std::int64_t done_ = 0;  // Of the present advance, before the present turn.

  // Since this engine took over.
  Seconds spent_{};
  double covered_ = 0;
  Seconds turn_ = shortest_turn;
  std::chrono::time_point<Clock, Seconds> deadline_;

  Seconds tiles_pace_{};  // For one generation.
  Seconds tiles_turn_ = shortest_turn;
};

// Tiles or hashlife, whichever is proving faster. See docs/engines.md.
std::unique_ptr<Engine> start_automatic(const plane::Pattern& pattern, const Plan& plan) {
  return pattern.board ? start_tiles(pattern, plan) : std::make_unique<Automatic>(pattern, plan);
}

// The pattern is in memory beside the engine, so it counts against the same allowance.
Plan with_room_for(const plane::Pattern& pattern, Plan plan) {
  constexpr std::size_t mebibyte = 1U << 20U;
  const auto* const tree = std::get_if<plane::Quadtree>(&pattern.cells);
  const auto bytes = tree != nullptr ? std::span{tree->nodes}.size_bytes()
                                     : std::span{std::get<plane::Runs>(pattern.cells)}.size_bytes();
  plan.memory_bytes -= std::min(bytes - (bytes % mebibyte), plan.memory_bytes / 2);
  return plan;
}

}  // namespace

std::unique_ptr<Engine> start(const plane::Pattern& pattern, const Plan& plan) {
  static const std::map<Kind, decltype(&start)> starts{{Kind::automatic, start_automatic},
                                                       {Kind::values, start_values},
                                                       {Kind::tiles, start_tiles},
                                                       {Kind::hashlife, start_hashlife}};
  return starts.at(plan.kind)(pattern, with_room_for(pattern, plan));
}

}  // namespace engines
