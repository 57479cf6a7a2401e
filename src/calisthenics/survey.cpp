#include "calisthenics/survey.hpp"

#include <algorithm>

#include "calisthenics/parsing/precompiled.hpp"
#include "support/parallel.hpp"

namespace calisthenics {
namespace {

// A large project would only push its own headers out of the cache again.
constexpr std::size_t most_units_cached = 16;

void add_directives(CXFile file, Sources& sources, std::vector<Comment>& directives) {
  for (const auto& comment : sources.comments_in(file)) {
    if (is_directive(comment.text)) {
      auto line_start = comment.spot;
      line_start.offset -= comment.spot.column - 1;
      directives.push_back({place_of(comment.spot), std::string{comment.text},
                            sources.between(line_start, comment.spot).empty()});
    }
  }
}

Survey examine(const std::string& file, const ParsedFile& parsed, const Settings& settings) {
  Survey survey{file, parsed.unit.first_error()};
  if (survey.error) {
    return survey;
  }
  for (const auto* rule : settings.rules) {
    Inspection inspection{*rule, settings.thresholds, survey.evidence};
    for (const auto& node : parsed.nodes) {
      rule->check(node, inspection);
    }
  }
  for (const auto& inclusion : parsed.unit.inclusions()) {
    if (parsed.sources->is_checked(inclusion.file) &&
        survey.covered.insert(real_path_of(inclusion.file)).second) {
      add_directives(inclusion.file, *parsed.sources, survey.directives);
    }
  }
  return survey;
}

}  // namespace

std::vector<Survey> survey(const Selection& selection, const FlagSource& flags,
                           const Settings& settings) {
  std::set<std::string> checked;
  std::vector<std::string> implementations;
  std::vector<std::string> headers;
  for (const auto& [file, name] : selection.names) {
    checked.insert(file);
    (is_implementation(file) ? implementations : headers).push_back(file);
  }
  std::vector<Survey> surveys;
  const auto add_surveys = [&](const std::vector<std::string>& files) {
    const auto first = surveys.size();
    surveys.resize(first + files.size());
    support::in_parallel(files.size(), [&](std::size_t index) {
      const auto& file = files[index];
      const auto its_flags = flags.flags_for(file);
      auto cached = surveys.size() <= most_units_cached ? parse_with_cache(file, its_flags, checked)
                                                        : std::nullopt;
      surveys[first + index] = examine(
          file, cached ? *std::move(cached) : ParsedFile{file, its_flags, checked}, settings);
    });
  };
  add_surveys(implementations);
  for (const auto& done : surveys) {
    std::erase_if(headers,
                  [&](const std::string& header) { return done.covered.contains(header); });
  }
  add_surveys(headers);
  return surveys;
}

}  // namespace calisthenics
