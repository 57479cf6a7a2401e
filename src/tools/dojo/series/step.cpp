#include "dojo/series/step.hpp"

#include <charconv>
#include <iterator>
#include <sstream>

namespace dojo {
namespace {

constexpr std::array<std::string_view, 6> phases{"start",    "red",  "green",
                                                 "refactor", "test", "revert"};
constexpr std::array<std::string_view, 5> field_names{"Kata", "Chapter", "Fails", "Drops",
                                                      "Stages"};

bool has_label(std::string_view line, std::string_view label) {
  return line.starts_with(label) && line.substr(label.size()).starts_with(':');
}

bool has_every_word(const std::string& subject, const std::string& wanted) {
  std::istringstream words{support::lower_case(wanted)};
  return std::all_of(std::istream_iterator<std::string>{words}, {}, [&](const std::string& word) {
    return support::contains(support::lower_case(subject), word);
  });
}

const Step& step_with_words(const std::vector<Step>& steps, const std::string& wanted) {
  std::vector<const Step*> matches;
  std::string listing;
  for (const auto& step : steps) {
    if (step.subject == wanted) {
      return step;
    }
    if (has_every_word(step.subject, wanted)) {
      matches.push_back(&step);
      listing += fmt::format("\n{:>4}  {}", step.number, step.subject);
    }
  }
  if (matches.empty()) {
    throw support::Error{"no subject has the words '{}'; the list of steps shows them", wanted};
  }
  if (matches.size() > 1) {
    throw support::Error{"'{}' fits {} steps; choose by number:{}", wanted, matches.size(),
                         listing};
  }
  return *matches.front();
}

}  // namespace

std::string Step::phase() const {
  const auto* const found =
      std::ranges::find_if(phases, [&](auto name) { return has_label(subject, name); });
  return found == phases.end() ? seen_phase : std::string{*found};
}

std::string Step::title() const {
  return phase().empty() ? subject
                         : std::string{support::trimmed(subject.substr(phase().size() + 1))};
}

std::string Step::reason() const {
  const auto prose = only(support::lines_of(body), [](std::string_view line) {
    return std::ranges::none_of(field_names, [&](auto name) { return has_label(line, name); });
  });
  return std::string{support::trimmed(fmt::to_string(fmt::join(prose, "\n")))};
}

Words Step::field(std::string_view name) const {
  Words values;
  for (const auto line : support::lines_of(body)) {
    if (has_label(line, name)) {
      values.emplace_back(support::trimmed(line.substr(name.size() + 1)));
    }
  }
  std::erase(values, "");
  return values;
}

std::vector<Chapter> chapters_of(const std::vector<Step>& steps) {
  std::vector<Chapter> chapters;
  for (const auto& step : steps) {
    if (const auto titles = step.field("Chapter"); !titles.empty() || chapters.empty()) {
      chapters.push_back({.title = titles.empty() ? "First steps" : titles.front()});
    }
    chapters.back().steps.push_back(step);
  }
  return chapters;
}

const Step& find_step(const std::vector<Step>& steps, const std::string& wanted) {
  if (support::trimmed(wanted).empty()) {
    throw support::Error{"name a step by its number, or by words of its subject"};
  }
  if (wanted.find_first_not_of("0123456789") != std::string::npos) {
    return step_with_words(steps, wanted);
  }
  std::size_t number = 0;
  std::from_chars(wanted.data(), wanted.data() + wanted.size(), number);
  if (number < 1 || number > steps.size()) {
    throw support::Error{"there is no step {}: they run from 1 to {}", wanted, steps.size()};
  }
  return steps[number - 1];
}

}  // namespace dojo
