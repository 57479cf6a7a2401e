#include "dojo/series/series.hpp"

#include <algorithm>

namespace dojo {

std::vector<FileDiff> diffs_of(const Series& series, const Step& step) {
  auto diffs = diffs_between(series.before(step), series.after(step));
  const auto place_of = [&](const FileDiff& diff) {
    return std::pair{is_test(diff.file) != step.is_red(), diff.file};
  };
  std::ranges::sort(diffs, {}, place_of);
  return diffs;
}

}  // namespace dojo
