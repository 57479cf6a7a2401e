#include "checker/survey.hpp"

#include <utility>

#include "checker/outline.hpp"
#include "checker/parsing/precompiled.hpp"
#include "checker/parsing/project_headers.hpp"
#include "checker/tricks/index.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

// Clang leaves out what it cannot understand, and the rest is still worth measuring.
Outline outline_despite_errors(const std::string& file, const ParsedFile& parsed) {
  auto* const unit = parsed.unit.handle();
  return unit == nullptr
             ? Outline{}
             : outline_of(clang_getFile(unit, file.c_str()), nodes_of(unit, *parsed.sources));
}

void take_notes(const ParsedFile& parsed, const Settings& settings, Survey& survey) {
  const Index index{parsed.nodes};
  for (const auto* rule : settings.rules) {
    Inspection inspection{rule, settings.thresholds, &survey.notes, &survey.class_parts};
    for (const auto& node : parsed.nodes) {
      if (rule->notice_trick != nullptr) {
        rule->notice_trick(node, index, inspection);
      }
    }
  }
}

Survey examine(const std::string& file, const ParsedFile& parsed, const Settings& settings) {
  Survey survey;
  if (const auto& error = parsed.unit.first_error()) {
    survey.failures.push_back({file, *error});
    if (settings.wants_outline) {
      survey.outlines[file] = outline_despite_errors(file, parsed);
    }
    return survey;
  }
  for (const auto* rule : settings.rules) {
    Inspection inspection{rule, settings.thresholds, &survey.findings, &survey.class_parts};
    for (const auto& node : parsed.nodes) {
      rule->check(node, inspection);
    }
  }
  for (const auto& inclusion : parsed.unit.inclusions()) {
    if (parsed.sources->is_checked(inclusion.file) &&
        survey.covered.insert(real_path_of(inclusion.file)).second) {
      append(survey.directives, directives_in(inclusion.file, *parsed.sources));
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
    take_notes(parsed, settings, survey);
  }
  return survey;
}

// Files are parsed in parallel, and share what is learnt about headers.
struct Parser {
  const FlagSource* flag_source;
  ProjectHeaders headers;
  std::set<std::string> checked{};
  CacheShare share{};

  ParsedFile parse(const std::string& file) {
    const auto known = headers.flags_for(file);
    auto parsed = parse_with(file, known);
    const auto& error = parsed.unit.first_error();
    if (!error || !support::contains(error->message, "file not found")) {
      return parsed;
    }
    headers.search();
    const auto found = headers.flags_for(file);
    return found == known ? std::move(parsed) : parse_with(file, found);
  }

  ParsedFile parse_with(const std::string& file, const Flags& last_resorts) {
    auto flags = flag_source->flags_for(file);
    append(flags, last_resorts);
    auto cached = parse_with_cache(file, flags, checked, share);
    return cached ? *std::move(cached) : ParsedFile{file, flags, checked};
  }
};

Survey joined(std::vector<Survey> parts) {
  Survey all;
  for (auto& part : parts) {
    all.covered.merge(part.covered);
  }
  for (auto& part : parts) {
    // A header that is only a fragment of another need not compile alone.
    if (part.failures.empty() || !all.covered.contains(part.failures.front().file)) {
      append(all.failures, part.failures);
      append(all.findings, part.findings);
      append(all.notes, part.notes);
      append(all.class_parts, part.class_parts);
      append(all.directives, part.directives);
      all.outlines.merge(part.outlines);
    }
  }
  return all;
}

}  // namespace

Survey survey(const Selection& selection, const FlagSource& flags, const Settings& settings) {
  prepare_deep_stacks();
  Parser parser{&flags, ProjectHeaders{selection.projects}};
  std::vector<std::string> implementations;
  std::vector<std::string> headers;
  for (const auto& [file, name] : selection.names) {
    parser.checked.insert(file);
    (is_implementation(file) ? implementations : headers).push_back(file);
  }
  std::vector<Survey> parts;
  const auto survey_each = [&](const std::vector<std::string>& files) {
    const auto first = parts.size();
    parts.resize(first + files.size());
    support::in_parallel(files.size(), [&](std::size_t index) {
      const auto& file = files[index];
      on_deep_stack(selection.name_of(file),
                    [&] { parts[first + index] = examine(file, parser.parse(file), settings); });
    });
  };
  survey_each(implementations);
  for (const auto& part : parts) {
    std::erase_if(headers, [&](const auto& header) { return part.covered.contains(header); });
  }
  survey_each(headers);
  return joined(std::move(parts));
}

}  // namespace calisthenics
