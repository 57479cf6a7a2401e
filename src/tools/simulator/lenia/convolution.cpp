#include "simulator/lenia/convolution.hpp"

#include <kiss_fftr.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>
#include <utility>
#include <vector>

namespace lenia {
namespace {

enum Direction { forwards, backwards };

struct Free {
  void operator()(void* plan) const { kiss_fft_free(plan); }
};

// A plan holds scratch space, so each transform makes its own, and threads share nothing.
template <typename Plan>
std::unique_ptr<Plan, Free> owned(Plan* plan) {
  if (plan == nullptr) {
    throw std::bad_alloc{};
  }
  return std::unique_ptr<Plan, Free>{plan};
}

// The transform is quick only for even sizes with small factors. Any other torus is laid on a
// larger one, with a margin that repeats its opposite edges.
int padded_size(int size, int reach) {
  const auto next_quick = [](int least) { return kiss_fftr_next_fast_size_real(least); };
  return next_quick(size) == size ? size : next_quick(size + (2 * reach));
}

}  // namespace

// A grid as a sum of waves. Real values need only half of them: the rest are mirror images.
class Convolution::Spectrum {
 public:
  explicit Spectrum(const Grid& grid)
      : rows_(static_cast<std::size_t>(grid.size())),
        columns_((rows_ / 2) + 1),
        waves_(rows_ * columns_) {
    const auto plan = owned(kiss_fftr_alloc(size(), forwards, nullptr, nullptr));
    for (std::size_t row = 0; row < rows_; ++row) {
      kiss_fftr(plan.get(), &grid.values()[row * rows_], &waves_[row * columns_]);
    }
    transform_columns(forwards);
  }

  int size() const { return static_cast<int>(rows_); }

  // Multiplying two spectra convolves their grids.
  Grid convolved_with(const Spectrum& other) && {
    const float scale = 1 / static_cast<float>(rows_ * rows_);
    std::ranges::transform(waves_, other.waves_, waves_.begin(), [&](auto a, auto b) {
      return kiss_fft_cpx{scale * ((a.r * b.r) - (a.i * b.i)), scale * ((a.r * b.i) + (a.i * b.r))};
    });
    transform_columns(backwards);
    const auto plan = owned(kiss_fftr_alloc(size(), backwards, nullptr, nullptr));
    std::vector<float> values(rows_ * rows_);
    for (std::size_t row = 0; row < rows_; ++row) {
      kiss_fftri(plan.get(), &waves_[row * columns_], &values[row * rows_]);
    }
    return {size(), std::move(values)};
  }

 private:
  void transform_columns(Direction direction) {
    const auto plan = owned(kiss_fft_alloc(size(), direction, nullptr, nullptr));
    std::vector<kiss_fft_cpx> result(rows_);
    for (std::size_t column = 0; column < columns_; ++column) {
      kiss_fft_stride(plan.get(), &waves_[column], result.data(), static_cast<int>(columns_));
      for (std::size_t row = 0; row < rows_; ++row) {
        waves_[(row * columns_) + column] = result[row];
      }
    }
  }

  std::size_t rows_;
  std::size_t columns_;
  std::vector<kiss_fft_cpx> waves_;
};

Convolution::Convolution(const Neighbourhood& neighbourhood, int size)
    : reach_(neighbourhood.reach()) {
  const int padded = padded_size(size, reach_);
  // A convolution reads its weights backwards, from a centre at the first row and column.
  const auto offset = [&](int index) { return index <= reach_ ? -index : padded - index; };
  weights_ = std::make_shared<const Spectrum>(Grid::of(padded, [&](int row, int column) {
    return neighbourhood.weight_at(offset(row), offset(column));
  }));
}

Grid Convolution::potentials_of(const Grid& cells) const {
  if (cells.size() == weights_->size()) {
    return Spectrum{cells}.convolved_with(*weights_);
  }
  const auto padded = Grid::of(weights_->size(), [&](int row, int column) {
    return cells.at(row - reach_, column - reach_);
  });
  const auto potentials = Spectrum{padded}.convolved_with(*weights_);
  return Grid::of(cells.size(), [&](int row, int column) {
    return potentials.at(row + reach_, column + reach_);
  });
}

}  // namespace lenia
