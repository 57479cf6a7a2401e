#pragma once

#include "checker/check.hpp"
#include "checker/parsing/flags.hpp"
#include "checker/selection.hpp"

namespace calisthenics {

// Parses the implementation files, and then each header that none of them included. The report is
// raw: it has libclang's places, a finding as often as it was seen, and no waiver applied.
Report survey(const Selection& selection, const FlagSource& flags, const Settings& settings);

}  // namespace calisthenics
