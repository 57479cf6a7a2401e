#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace dojo {

using Seconds = std::chrono::seconds;

enum class Light { red, green, put_back };

struct Moment {
  Seconds time;
  Light light;
  std::string note;
};

// Minutes and seconds, as in 07:05.
std::string clock_face(Seconds time);

// For the retrospective: every moment, a strip of the whole session, and the longest red.
std::string describe_timeline(const std::vector<Moment>& moments, Seconds length);

}  // namespace dojo
