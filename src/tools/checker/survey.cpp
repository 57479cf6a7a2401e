#include "checker/survey.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "checker/outline.hpp"
#include "checker/parsing/deep_stack.hpp"
#include "checker/parsing/precompiled.hpp"
#include "checker/parsing/project_headers.hpp"
#include "checker/sites.hpp"
#include "checker/tricks/index.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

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
      std::ranges::move(directives_in(inclusion.file, *parsed.sources),
                        std::back_inserter(survey.directives));
      if (settings.wants_outline) {
        auto& outline = survey.outlines[real_path_of(inclusion.file)];
        outline = outline_of(inclusion.file, parsed.nodes);
        if (settings.wants_sites) {
          outline.sites = sites_in(inclusion.file, parsed.nodes);
        }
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

bool misses_header(const ParsedFile& parsed) {
  const auto& error = parsed.unit.first_error();
  return error && support::contains(error->message, "file not found");
}

class Surveyor {
 public:
  Surveyor(const Selection& selection, const FlagSource& flags, const Settings& settings)
      : selection_{&selection}, flags_{&flags}, settings_{&settings}, headers_{selection.projects} {
    for (const auto& [file, name] : selection.names) {
      checked_.insert(file);
    }
  }

  std::vector<Survey> survey_each(const Files& chosen) {
    const std::vector<std::string> files{chosen.begin(), chosen.end()};
    std::vector<Survey> surveys(files.size());
    support::in_parallel(files.size(), [&](std::size_t index) {
      const auto& file = files[index];
      on_deep_stack(selection_->name_of(file),
                    [&] { surveys[index] = examine(file, parse(file), *settings_); });
    });
    return surveys;
  }

 private:
  ParsedFile parse(const std::string& file) {
    const auto known = headers_.flags_for(file);
    auto parsed = parse_with(file, known);
    if (!misses_header(parsed)) {
      return parsed;
    }
    headers_.search();
    const auto found = headers_.flags_for(file);
    return found == known ? std::move(parsed) : parse_with(file, found);
  }

  ParsedFile parse_with(const std::string& file, const Flags& last_resorts) {
    auto flags = flags_->flags_for(file);
    flags.insert(flags.end(), last_resorts.begin(), last_resorts.end());
    auto cached = parse_with_cache(file, flags, checked_, share_);
    return cached ? *std::move(cached) : ParsedFile{file, flags, checked_};
  }

  const Selection* selection_;
  const FlagSource* flags_;
  const Settings* settings_;
  Files checked_;
  ProjectHeaders headers_;
  CacheShare share_;
};

}  // namespace

std::vector<Survey> survey(const Selection& selection, const FlagSource& flags,
                           const Settings& settings) {
  prepare_deep_stacks();
  Files implementations;
  Files headers;
  for (const auto& [file, name] : selection.names) {
    (is_implementation(file) ? implementations : headers).insert(file);
  }
  Surveyor surveyor{selection, flags, settings};
  auto surveys = surveyor.survey_each(implementations);
  for (const auto& done : surveys) {
    std::erase_if(headers,
                  [&](const std::string& header) { return done.covered.contains(header); });
  }
  std::ranges::move(surveyor.survey_each(headers), std::back_inserter(surveys));
  return surveys;
}

}  // namespace calisthenics
