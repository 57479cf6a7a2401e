// What GitHub's code scanning needs to follow a finding from one run to the next.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace calisthenics {

// From the root of the file's repository, if it is in one.
std::string uri_of(const std::string& file);

// One for each line. They stay the same when lines are added above.
std::vector<std::string> line_hashes_of(std::string_view source);

}  // namespace calisthenics
