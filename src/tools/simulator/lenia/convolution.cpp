#include "simulator/lenia/convolution.hpp"

#include <unsupported/Eigen/FFT>

#include <algorithm>
#include <complex>
#include <cstddef>
#include <utility>
#include <vector>

namespace lenia {
namespace {

using Wave = std::complex<float>;

// A transform holds scratch space, so each thread has its own.
Eigen::FFT<float>& fourier() {
  thread_local auto transform = [] {
    Eigen::FFT<float> made;
    made.SetFlag(Eigen::FFT<float>::HalfSpectrum);
    made.SetFlag(Eigen::FFT<float>::Unscaled);
    return made;
  }();
  return transform;
}

bool is_quick(int size) {
  int rest = size;
  for (const int factor : {2, 3, 5}) {
    while (rest > 1 && rest % factor == 0) {
      rest /= factor;
    }
  }
  return rest == 1 && size % 4 == 0;
}

// The transform is quick only for multiples of four with small factors. Any other torus is laid on
// a larger one, with a margin that repeats its opposite edges.
int padded_size(int size, int reach) {
  int padded = is_quick(size) ? size : size + (2 * reach);
  while (!is_quick(padded)) {
    ++padded;
  }
  return padded;
}

}  // namespace

// A grid as a sum of waves. Real values need only half of them: the rest are mirror images.
class Convolution::Spectrum {
 public:
  explicit Spectrum(const Grid& grid)
      : rows_(static_cast<std::size_t>(grid.size())),
        columns_((rows_ / 2) + 1),
        waves_(rows_ * columns_) {
    for (std::size_t row = 0; row < rows_; ++row) {
      fourier().fwd(&waves_[row * columns_], &grid.values()[row * rows_], size());
    }
    transform_columns([&](Wave* to, const Wave* from) { fourier().fwd(to, from, size()); });
  }

  int size() const { return static_cast<int>(rows_); }

  // Multiplying two spectra convolves their grids.
  Grid convolved_with(const Spectrum& other) && {
    const float scale = 1 / static_cast<float>(rows_ * rows_);
    std::ranges::transform(waves_, other.waves_, waves_.begin(),
                           [&](Wave one, Wave another) { return scale * one * another; });
    transform_columns([&](Wave* to, const Wave* from) { fourier().inv(to, from, size()); });
    std::vector<float> values(rows_ * rows_);
    for (std::size_t row = 0; row < rows_; ++row) {
      fourier().inv(&values[row * rows_], &waves_[row * columns_], size());
    }
    return {size(), std::move(values)};
  }

 private:
  void transform_columns(auto transform) {
    std::vector<Wave> before(rows_);
    std::vector<Wave> after(rows_);
    for (std::size_t column = 0; column < columns_; ++column) {
      for (std::size_t row = 0; row < rows_; ++row) {
        before[row] = waves_[(row * columns_) + column];
      }
      transform(after.data(), before.data());
      for (std::size_t row = 0; row < rows_; ++row) {
        waves_[(row * columns_) + column] = after[row];
      }
    }
  }

  std::size_t rows_;
  std::size_t columns_;
  std::vector<Wave> waves_;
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
