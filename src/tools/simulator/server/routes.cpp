#include "simulator/server/routes.hpp"

#include <algorithm>
#include <charconv>

#include "support/error.hpp"

namespace canvas {

int number_in(const Request& request, const std::string& name, int most) {
  const auto digits = request.text(name);
  const auto* const end = digits.data() + digits.size();
  int value = 0;
  const auto [stop, failure] = std::from_chars(digits.data(), end, value);
  if (failure != std::errc{} || stop != end || value < 0 || value > most) {
    throw support::Error{"{} must be a whole number from 0 to {}", name, most};
  }
  return value;
}

std::string frames_for(const Request& request, const std::function<std::string(int)>& frame_after) {
  const int steps = number_in(request, "steps", limits::steps);
  auto frames = frame_after(std::min(steps, 1));
  const auto is_enough = [&] {
    return frames.size() >= limits::enough_bytes ||
           std::chrono::steady_clock::now() >= request.arrival + limits::enough_time;
  };
  for (int done = 1; done < steps && !is_enough(); ++done) {
    frames += frame_after(1);
  }
  return frames;
}

}  // namespace canvas
