#include "dojo/series/series.hpp"

#include <algorithm>

namespace dojo {

std::vector<FileDiff> diffs_of(const Series& series, const Step& step) {
  auto diffs = diffs_between(series.before(step), series.after(step));
  std::ranges::stable_partition(
      diffs, [&](const FileDiff& diff) { return is_test(diff.file) == step.is_red(); });
  return diffs;
}

}  // namespace dojo
