#include "dojo/series/series.hpp"

namespace dojo {

std::vector<FileDiff> in_reading_order(std::vector<FileDiff> diffs, const Step& step) {
  const auto place_of = [&](const FileDiff& diff) {
    return std::pair{is_for_tests(diff.file) != step.is_red(), diff.file};
  };
  std::ranges::sort(diffs, {}, place_of);
  return diffs;
}

std::vector<FileDiff> diffs_of(const Series& series, const Step& step) {
  return in_reading_order(diffs_between(series.before(step), series.after(step)), step);
}

}  // namespace dojo
