#include "dojo/session/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "support/style.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

using support::Style;
using support::styled;

std::string name_of(Light light) {
  if (light == Light::put_back) {
    return styled(Style::yellow, "put back");
  }
  return light == Light::red ? styled(Style::red, "red     ") : styled(Style::green, "green   ");
}

std::string mark_at(const std::vector<Moment>& moments, Seconds time) {
  const auto later = std::ranges::upper_bound(moments, time, {}, &Moment::time);
  if (later == moments.begin()) {
    return ".";
  }
  return std::prev(later)->light == Light::red ? styled(Style::red, "R")
                                               : styled(Style::green, "G");
}

Seconds longest_red(const std::vector<Moment>& moments, Seconds length) {
  Seconds longest{0};
  std::optional<Seconds> since;
  for (const auto& moment : moments) {
    const auto start = since.value_or(moment.time);
    longest = std::max(longest, moment.time - start);
    since = moment.light == Light::red ? std::optional{start} : std::nullopt;
  }
  return std::max(longest, length - since.value_or(length));
}

}  // namespace

std::string describe_timeline(const std::vector<Moment>& moments, Seconds length) {
  constexpr int strip_width = 60;
  std::string text;
  for (const auto& [time, light, note] : moments) {
    text += fmt::format("{}  {}  {}\n", clock_face(time), name_of(light), support::printable(note));
  }
  text += "\n00:00 ";
  for (int place = 0; place < strip_width; ++place) {
    text += mark_at(moments, length * (place + 1) / strip_width);
  }
  const auto count = [&](Light light) {
    return std::ranges::count(moments, light, &Moment::light);
  };
  return text + fmt::format(" {}\n{} green, {} red, {} put back. The longest red lasted {}.\n",
                            clock_face(length), count(Light::green), count(Light::red),
                            count(Light::put_back), clock_face(longest_red(moments, length)));
}

}  // namespace dojo
