#pragma once

#include <string>
#include <vector>

#include "dojo/series/journal.hpp"

namespace dojo {

enum class Light { red, green, put_back };

struct Moment {
  Seconds time;
  Light light;
  std::string note;
};

// For the retrospective: every moment, a strip of the whole session, and the longest red.
std::string describe_timeline(const std::vector<Moment>& moments, Seconds length);

}  // namespace dojo
