#include "checker/survey.hpp"

#include <algorithm>
#include <iterator>

#include "checker/outline.hpp"
#include "checker/parsing/precompiled.hpp"
#include "checker/tricks/index.hpp"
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

// Clang leaves out what it cannot understand, and the rest is still worth measuring.
Outline outline_despite_errors(const std::string& file, const ParsedFile& parsed) {
  auto* const unit = parsed.unit.handle();
  return unit == nullptr
             ? Outline{}
             : outline_of(clang_getFile(unit, file.c_str()), nodes_of(unit, *parsed.sources));
}

std::vector<Finding> notes_on(const ParsedFile& parsed, const Settings& settings) {
  const Index index{parsed.nodes};
  Evidence evidence;
  for (const auto* rule : settings.rules) {
    Inspection inspection{*rule, settings.thresholds, evidence};
    for (const auto& node : parsed.nodes) {
      if (rule->notice_trick != nullptr) {
        rule->notice_trick(node, index, inspection);
      }
    }
  }
  return evidence.findings;
}

Survey examine(const std::string& file, const ParsedFile& parsed, const Settings& settings) {
  Survey survey{file, parsed.unit.first_error()};
  if (survey.error) {
    if (settings.wants_outline) {
      survey.outlines[file] = outline_despite_errors(file, parsed);
    }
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
      if (settings.wants_outline) {
        survey.outlines[real_path_of(inclusion.file)] = outline_of(inclusion.file, parsed.nodes);
      }
    }
  }
  // A waiver may be meant for a note, and should not be called unused when notes are not shown.
  if (settings.wants_notes || !survey.directives.empty()) {
    survey.notes = notes_on(parsed, settings);
  }
  return survey;
}

using Files = std::set<std::string>;

ParsedFile parse(const std::string& file, const Flags& flags, const Files& checked,
                 bool may_cache) {
  auto cached = may_cache ? parse_with_cache(file, flags, checked) : std::nullopt;
  return cached ? *std::move(cached) : ParsedFile{file, flags, checked};
}

std::vector<Survey> survey_each(const Files& chosen, const Files& checked, const FlagSource& flags,
                                const Settings& settings) {
  const std::vector<std::string> files{chosen.begin(), chosen.end()};
  const bool may_cache = files.size() <= most_units_cached;
  std::vector<Survey> surveys(files.size());
  support::in_parallel(files.size(), [&](std::size_t index) {
    const auto& file = files[index];
    surveys[index] =
        examine(file, parse(file, flags.flags_for(file), checked, may_cache), settings);
  });
  return surveys;
}

}  // namespace

std::vector<Survey> survey(const Selection& selection, const FlagSource& flags,
                           const Settings& settings) {
  Files checked;
  Files implementations;
  Files headers;
  for (const auto& [file, name] : selection.names) {
    checked.insert(file);
    (is_implementation(file) ? implementations : headers).insert(file);
  }
  auto surveys = survey_each(implementations, checked, flags, settings);
  for (const auto& done : surveys) {
    std::erase_if(headers,
                  [&](const std::string& header) { return done.covered.contains(header); });
  }
  std::ranges::move(survey_each(headers, checked, flags, settings), std::back_inserter(surveys));
  return surveys;
}

}  // namespace calisthenics
