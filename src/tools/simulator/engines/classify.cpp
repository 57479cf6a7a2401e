#include "simulator/engines/classify.hpp"

#include <array>
#include <optional>

#include "simulator/plane/limits.hpp"
#include "support/error.hpp"

namespace engines {
namespace {

// A run of the seed. Its cells are listed only when population and size cannot tell it from
// another, so a large pattern costs little more than running it.
class Runner {
 public:
  Runner(const plane::Pattern& seed, Plan plan) : board_{seed.board.value_or(plane::Board{})} {
    plan.memory_bytes /= 2;  // Two run at once.
    plan.on_progress = [this, report = plan.on_progress](auto done) { report(now_ + done); };
    engine_ = start(seed, plan);
    population_ = engine_->population();
  }
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner() = default;

  void advance(std::int64_t generations) {
    engine_->advance(generations);
    now_ += generations;
    population_ = engine_->population();
    shape_.reset();
  }

  std::int64_t now() const { return now_; }
  bool is_dead() const { return population_ == 0; }

  // How far it has moved from the other, if it is the same in all else.
  std::optional<plane::Point> displacement_from(Runner& other) {
    if (population_ != other.population_) {
      return std::nullopt;
    }
    const auto from = other.engine_->box();
    const auto to = engine_->box();
    const auto way = to.corner - from.corner;
    const bool may_move = (way.x == 0 || board_.width == 0) && (way.y == 0 || board_.height == 0);
    const bool same =
        may_move && from.width == to.width && from.height == to.height && shape() == other.shape();
    return same ? std::optional{way} : std::nullopt;
  }

 private:
  const plane::Runs& shape() {
    if (population_ > plane::largest_population) {
      throw support::Error{
          "{} live cells are over the limit of {} that can be compared; use 'life run --format "
          "json' to follow the population",
          population_, plane::largest_population};
    }
    if (!shape_) {
      const auto box = engine_->box();
      shape_ = moved(engine_->cells_in(box), plane::Point{} - box.corner);
    }
    return *shape_;
  }

  plane::Board board_;
  std::unique_ptr<Engine> engine_;
  std::int64_t now_ = 0;
  std::int64_t population_ = 0;
  std::optional<plane::Runs> shape_;
};

// Brent's method: one run waits at generation 0, 1, 2, 4, 8... while another goes as far again,
// looking for it. Whatever has repeated by the limit is found by the wait at the limit.
std::optional<std::int64_t> period_of(const plane::Pattern& seed, std::int64_t limit,
                                      const Plan& plan) {
  Runner waiting{seed, plan};
  Runner ahead{seed, plan};
  for (;;) {
    ahead.advance(1);
    const auto lead = ahead.now() - waiting.now();
    if (ahead.is_dead() || ahead.displacement_from(waiting)) {
      return ahead.is_dead() ? 1 : lead;
    }
    if (waiting.now() == limit && lead >= limit) {
      return std::nullopt;
    }
    if (waiting.now() < limit && (lead >= waiting.now() || ahead.now() == limit)) {
      waiting.advance(lead);
    }
  }
}

Fate fate_of(std::int64_t period, plane::Point displacement) {
  if (displacement != plane::Point{}) {
    return Fate::spaceship;
  }
  return period == 1 ? Fate::still_life : Fate::oscillator;
}

// Two runs a period apart first agree where the cycle begins.
std::optional<Classification> cycle_of(const plane::Pattern& seed, std::int64_t period,
                                       std::int64_t limit, const Plan& plan) {
  Runner behind{seed, plan};
  Runner ahead{seed, plan};
  for (ahead.advance(period); behind.now() <= limit; behind.advance(1), ahead.advance(1)) {
    if (behind.is_dead()) {
      return Classification{.fate = Fate::dies, .generation = behind.now(), .period = 1};
    }
    if (const auto way = ahead.displacement_from(behind); way && ahead.now() <= limit) {
      return Classification{fate_of(period, *way), behind.now(), period, *way};
    }
  }
  return std::nullopt;
}

}  // namespace

Classification classify(const plane::Pattern& seed, std::int64_t limit, const Plan& plan) {
  const auto period = period_of(seed, limit, plan);
  const auto cycle = period ? cycle_of(seed, *period, limit, plan) : std::nullopt;
  return cycle.value_or(Classification{.fate = Fate::unsettled, .generation = limit});
}

std::string_view name_of(Fate fate) {
  constexpr std::array<std::string_view, 5> names{"dies", "still-life", "oscillator", "spaceship",
                                                  "unsettled"};
  return names.at(static_cast<std::size_t>(fate));
}

}  // namespace engines
