#pragma once

#include "dojo/render/page.hpp"
#include "dojo/series/series.hpp"

namespace dojo {

Page contents_page(const Series& series);

Page diff_page(const std::vector<FileDiff>& diffs);

// The reason and the diff. A red is replayed to show its failure, which may take some seconds.
Page step_page(const Series& series, const Step& step);

}  // namespace dojo
