#include "simulator/engines/tiles/tiles.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "simulator/engines/runs.hpp"
#include "simulator/engines/tiles/crew.hpp"
#include "simulator/engines/tiles/tiling.hpp"

namespace engines::tiles {
namespace {

using plane::Box;
using plane::Point;

constexpr std::size_t tiles_per_job = 16;

bool overlaps(const Tile& tile, Box window) {
  const auto [y, x] = tile.corner;
  return y < window.corner.y + window.height && window.corner.y < y + tile_height &&
         x < window.corner.x + window.width && window.corner.x < x + tile_width;
}

// A tile sleeps while its window is as it was one step ago, since the same step would give the
// same cells again. Steps are usually of eight generations, so blinkers sleep too.
class Tiles final : public Engine {
 public:
  Tiles(const plane::Pattern& pattern, Plan plan)
      : rule_{pattern.rule},
        tiling_{pattern.board.value_or(plane::Board{}), plan.memory_bytes},
        plan_{std::move(plan)} {
    with_runs_of(pattern, [this](const plane::Runs& runs) { place(runs); });
  }

  void advance(std::int64_t generations) override {
    for (std::int64_t done = 0; done < generations;) {
      plan_.on_progress(done);
      const auto left = generations - done;
      set_pace(static_cast<int>(std::min<std::int64_t>(left, margin)));
      done += awake_.empty() ? left - (left % pace_) : pace_;
      step_awake_tiles();
      wake_around_changes();
      tiling_.tidy();
    }
  }

  std::int64_t population() const override {
    std::int64_t count = 0;
    for (const auto& [corner, tile] : tiling_) {
      for (const auto row : tile.rows()) {
        count += std::popcount(row);
      }
    }
    return count;
  }

  Box box() const override {
    constexpr auto far = std::numeric_limits<std::int64_t>::max();
    Point first{far, far};
    Point end{-far, -far};
    for (const auto& [corner, tile] : tiling_) {
      if (const auto patch = living_patch(tile); !patch.is_empty()) {
        first = {std::min(first.y, corner.y - margin + patch.rows.begin),
                 std::min(first.x, corner.x - margin + patch.columns.begin)};
        end = {std::max(end.y, corner.y - margin + patch.rows.end),
               std::max(end.x, corner.x - margin + patch.columns.end)};
      }
    }
    return first.y == far ? Box{} : Box{first, end.x - first.x, end.y - first.y};
  }

  plane::Runs cells_in(Box window) const override {
    std::map<std::int64_t, std::vector<const Tile*>> bands;
    for (const auto& [corner, tile] : tiling_) {
      if (overlaps(tile, window)) {
        bands[corner.y].push_back(&tile);
      }
    }
    plane::Runs runs;
    for (const auto& [top, band] : bands) {
      for (auto y = top; y < top + tile_height; ++y) {
        for (const auto* const tile : band) {
          const auto row = tile->rows()[static_cast<std::size_t>(y - top)];
          append_bits(runs, {.y = y, .x = tile->corner.x}, row, window);
        }
      }
    }
    return runs;
  }

 private:
  void place(const plane::Runs& runs) {
    Tile* tile = nullptr;
    for (const auto& [start, length] : runs) {
      const auto end = start.x + length;
      for (auto cell = start; cell.x < end; cell.x = tile->corner.x + tile_width) {
        if (tile == nullptr || !overlaps(*tile, {cell, 1, 1})) {
          tile = &tiling_.tile_holding(cell);
        }
        const auto [top, left] = tile->corner;
        tile->rows()[static_cast<std::size_t>(cell.y - top)] |=
            bits_between(cell.x - left, std::min<std::int64_t>(end - left, tile_width));
      }
    }
  }

  // What was quiet at one pace may not be at another, so every live cell counts as news.
  void set_pace(int pace) {
    if (std::exchange(pace_, pace) == pace) {
      return;
    }
    for (auto& [corner, tile] : tiling_) {
      wake_near(living_patch(tile), tile);
    }
  }

  void step_awake_tiles() {
    const auto do_job = [this](std::size_t job) {
      const auto end = std::min((job + 1) * tiles_per_job, awake_.size());
      for (auto index = job * tiles_per_job; index < end; ++index) {
        step(*awake_[index], rule_, pace_);
      }
    };
    crew_.share((awake_.size() + tiles_per_job - 1) / tiles_per_job, do_job);
  }

  void wake_around_changes() {
    std::swap(stepped_, awake_);
    awake_.clear();
    for (auto* const tile : stepped_) {
      tile->page = 1 - tile->page;
      tile->is_awake = false;
    }
    for (auto* const tile : stepped_) {
      wake_near(tile->changed, *tile);
    }
  }

  void wake_near(Patch news, const Tile& tile) {
    if (news.is_empty()) {
      return;
    }
    for (const auto& piece : tile.pieces) {
      if (piece.patch.is_near(news)) {
        auto& neighbour = tiling_.source_of(piece, tile);
        if (!std::exchange(neighbour.is_awake, true)) {
          awake_.push_back(&neighbour);
        }
      }
    }
  }

  BitRule rule_;
  Tiling tiling_;
  Plan plan_;
  int pace_ = 0;  // Generations in a step.
  std::vector<Tile*> awake_;
  std::vector<Tile*> stepped_;
  Crew crew_;
};

}  // namespace
}  // namespace engines::tiles

std::unique_ptr<engines::Engine> engines::start_tiles(const plane::Pattern& pattern,
                                                      const Plan& plan) {
  return std::make_unique<tiles::Tiles>(pattern, plan);
}
