#include "simulator/engines/hashlife/hashlife.hpp"

#include <algorithm>
#include <bit>

#include "simulator/engines/hashlife/future.hpp"
#include "simulator/engines/hashlife/survey.hpp"
#include "support/error.hpp"

namespace engines::hashlife {
namespace {

// Any wider, and a coordinate or a width could overflow.
constexpr int highest_level = 62;

// The same cells, in the middle of a square twice as wide.
Square padded(Square square, Squares& squares) {
  const auto [nw, ne, sw, se] = squares.quarters(square);
  constexpr auto none = Square::empty;
  return squares.join({squares.join({none, none, none, nw}), squares.join({none, none, ne, none}),
                       squares.join({none, sw, none, none}), squares.join({se, none, none, none})});
}

class Hashlife final : public Engine {
 public:
  Hashlife(const plane::Pattern& pattern, Plan plan)
      : rule_{pattern.rule}, plan_{std::move(plan)}, squares_{room()} {
    try {
      root_ = plant(pattern, squares_);
    } catch (const Squares::Full&) {
      refuse();
    }
  }

  void advance(std::int64_t generations) override {
    for (std::int64_t done = 0; done < generations && root_.square != Square::empty;) {
      plan_.on_progress(done);
      const auto longest = 63 - std::countl_zero(static_cast<std::uint64_t>(generations - done));
      const auto pace = std::min(pace_, longest);
      if (try_leap(pace, [&] { plan_.on_progress(done); })) {
        done += std::int64_t{1} << pace;
      }
    }
  }

  std::int64_t population() const override {
    return population_of(root_.square, root_.level, squares_);
  }

  plane::Box box() const override { return box_around(root_, squares_); }

  plane::Runs cells_in(plane::Box window) const override {
    return runs_in(window, root_, squares_);
  }

 private:
  // The last third is for the copy that collecting makes. Past 64 GiB, numbers would run out.
  std::size_t room() const { return std::min(plan_.memory_bytes / 3 * 2, std::size_t{64} << 30U); }

  // Leaps double in length while they fit easily in memory, and shorten when one does not.
  bool try_leap(int pace, const std::function<void()>& on_work) {
    const auto bytes_before = squares_.bytes();
    try {
      leap(pace, on_work);
    } catch (const Squares::Full&) {
      if (is_just_collected_ && pace == 0) {
        refuse();
      }
      pace_ = is_just_collected_ ? pace - 1 : pace;
      collect();
      return false;
    }
    if (pace == pace_ && squares_.bytes() - bytes_before < room() / 4) {
      ++pace_;
    }
    is_just_collected_ = false;
    return true;
  }

  // Goes 2^pace generations on. If it throws, the root is as it was.
  void leap(int pace, const std::function<void()>& on_work) {
    // A future is half as wide as its square, and must hold all that the pattern could grow into.
    auto square = root_.square;
    auto level = root_.level;
    for (; level < std::max(root_.level, pace + 1) + 2; ++level) {
      square = padded(square, squares_);
    }
    square = Futures{squares_, rule_, pace, on_work}.of(square, level--);
    for (; level > leaf_level + 1; --level) {
      const auto middle = squares_.middle(squares_.quarters(square), level - 1);
      if (padded(middle, squares_) != square) {
        break;
      }
      square = middle;
    }
    if (level > highest_level) {
      throw support::Error{
          "the pattern spreads more than 2^{} cells from its start, too far to "
          "count; run fewer generations",
          highest_level - 1};
    }
    root_ = centred(square, level, root_.corner_of(3));
  }

  void collect() {
    try {
      root_.square = squares_.keep_only(root_.square, root_.level);
      is_just_collected_ = true;
    } catch (const Squares::Full&) {
      refuse();
    }
  }

  [[noreturn]] void refuse() const {
    throw support::Error{
        "the hashlife engine would need more than {} MiB for a pattern so irregular; run fewer "
        "generations, raise --memory, or try --engine tiles",
        plan_.memory_bytes >> 20U};
  }

  BitRule rule_;
  Plan plan_;
  Squares squares_;
  Placed root_;
  int pace_ = 3;  // The next leap may go 2^pace_ generations.
  bool is_just_collected_ = true;
};

}  // namespace
}  // namespace engines::hashlife

std::unique_ptr<engines::Engine> engines::start_hashlife(const plane::Pattern& pattern,
                                                         const Plan& plan) {
  if (pattern.board && (pattern.board->width != 0 || pattern.board->height != 0)) {
    throw support::Error{
        "the hashlife engine runs only on the unbounded plane; use --engine tiles"};
  }
  return std::make_unique<hashlife::Hashlife>(pattern, plan);
}
