#pragma once

#include "dojo/render/terminal_text.hpp"
#include "dojo/series/series.hpp"

namespace dojo {

support::Style style_of_phase(const std::string& phase);

TerminalText contents_page(const Series& series);

TerminalText diff_page(const std::vector<FileDiff>& diffs);

// The reason and the diff. A red is replayed to show its failure, which may take some seconds.
TerminalText step_page(const Series& series, const Step& step);

}  // namespace dojo
