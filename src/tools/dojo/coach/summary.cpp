#include "dojo/coach/questions.hpp"
#include "dojo/render/terminal_text.hpp"

namespace dojo {
namespace {

std::string mark_at(const Lights& lights, Seconds time) {
  const auto later = std::ranges::upper_bound(lights, time, {}, &Light::at);
  if (later == lights.begin() || std::prev(later)->is_start) {
    return ".";
  }
  return std::prev(later)->tests_pass() ? styled(support::Style::green, "G")
                                        : styled(support::Style::red, "R");
}

}  // namespace

std::string summary_of(const Journal& journal) {
  constexpr int strip_width = 60;
  const auto& lights = journal.lights();
  std::string text;
  for (const auto& light : lights) {
    text += fmt::format("{:>11}  {}  {}\n", clock_face(light.at),
                        styled(style_of_phase(light.phase), fmt::format("{:<13}", light.phase)),
                        support::printable(light.title));
  }
  text += "\n0 s ";
  for (int place = 1; place <= strip_width; ++place) {
    text += mark_at(lights, journal.length() * place / strip_width);
  }
  return text + fmt::format(" {}\nYour steps: {}. The longest red lasted {}.\n",
                            clock_face(journal.length()), tally_of(lights),
                            clock_face(longest_red_in(journal).length));
}

}  // namespace dojo
