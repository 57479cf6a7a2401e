#pragma once

#include "dojo/history/page.hpp"
#include "dojo/history/series.hpp"

namespace dojo::history {

Page contents_page(const Series& series);

// The reason and the diff. A red is replayed to show its failure, which may take some seconds.
Page step_page(const Series& series, const Step& step);

}  // namespace dojo::history
