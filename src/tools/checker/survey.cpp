#include <algorithm>
#include <atomic>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "checker/stages.hpp"
#include "checker/tricks/tricks.hpp"
#include "support/files.hpp"
#include "support/includes.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

using Path = std::filesystem::path;

// What one or more translation units showed.
struct Survey {
  Report report{};
  std::set<std::string> covered{};  // The checked files that are part of them.
  std::vector<ClassPart> class_parts{};
};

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

void read_checked_files(const ParsedFile& parsed, const Settings& settings, Survey& survey) {
  for (const auto& inclusion : parsed.unit.inclusions()) {
    auto* const file = inclusion.file;
    if (parsed.sources->is_checked(file) && survey.covered.insert(real_path_of(file)).second) {
      append(survey.report.waivers, waivers_in(file, *parsed.sources));
      if (settings.wants_outline) {
        survey.report.outlines[real_path_of(file)] = outline_of(file, parsed.nodes);
      }
      if (settings.wants_sites) {
        survey.report.outlines[real_path_of(file)].sites = sites_in(file, parsed.nodes);
      }
    }
  }
}

void apply_rules(const ParsedFile& parsed, const Settings& settings, Survey& survey) {
  // A waiver may be meant for a note, and should not be called unused when notes are not shown.
  const bool takes_notes = settings.wants_notes || !survey.report.waivers.empty();
  const auto index = takes_notes ? std::optional{Index{parsed.nodes}} : std::nullopt;
  for (const auto* rule : settings.rules) {
    Inspection findings{rule, settings.thresholds, &survey.report.findings, &survey.class_parts};
    Inspection notes{rule, settings.thresholds, &survey.report.notes, &survey.class_parts};
    for (const auto& node : parsed.nodes) {
      rule->check(node, findings);
      if (index && rule->notice_trick != nullptr) {
        rule->notice_trick(node, *index, notes);
      }
    }
  }
}

Survey examine(const std::string& file, const ParsedFile& parsed, const Settings& settings) {
  Survey survey;
  if (const auto& error = parsed.unit.first_error()) {
    survey.report.failures.push_back({file, *error});
    if (settings.wants_outline) {
      survey.report.outlines[file] = outline_despite_errors(file, parsed);
    }
  } else {
    read_checked_files(parsed, settings, survey);
    apply_rules(parsed, settings, survey);
  }
  return survey;
}

// Finds the headers that no include path leads to, in whatever folder of the project they lie.
class ProjectHeaders {
 public:
  // Searching a large project takes time, so it waits until a header is missed.
  void search(const std::set<Path>& roots) {
    std::call_once(once_, [&] {
      for (const auto& root : roots) {
        for (const auto& file : support::files_under(root)) {
          by_name_.emplace(file.filename(), root / file);
        }
      }
      has_searched_ = true;
    });
  }

  // These flags add places of last resort. There are none before the search.
  Flags flags_for(const Path& file) const {
    Flags flags;
    std::set<Path> seen;
    if (has_searched_) {
      follow_includes(file, seen, flags);
    }
    return flags;
  }

 private:
  void follow_includes(const Path& file, std::set<Path>& seen, Flags& flags) const {
    if (!seen.insert(canonical(file)).second) {
      return;
    }
    for (const auto& [form, name] : support::includes_in(support::read_file(file))) {
      const bool is_quoted = form == support::Include::Form::quoted;
      std::error_code missing;
      if (is_quoted && is_regular_file(file.parent_path() / name, missing)) {
        follow_includes(file.parent_path() / name, seen, flags);
      } else if (const auto header = nearest(name, file).string(); !header.empty()) {
        flags.push_back("-idirafter" + header.substr(0, header.size() - name.size()));
        if (is_quoted) {
          flags.push_back("--no-system-header-prefix=" + name);
        }
        follow_includes(header, seen, flags);
      }
    }
  }

  // A name without an extension is the standard library's, though a built program may share it.
  Path nearest(const Path& name, const Path& includer) const {
    const auto closeness = [&](const Path& header) {
      return std::distance(header.begin(), std::ranges::mismatch(header, includer).in1);
    };
    Path best;
    const auto [first, last] = by_name_.equal_range(name.filename());
    for (auto entry = first; entry != last && name.has_extension(); ++entry) {
      const auto& header = entry->second;
      if (header.string().ends_with("/" + name.string()) && closeness(header) > closeness(best)) {
        best = header;
      }
    }
    return best;
  }

  std::once_flag once_;
  std::atomic<bool> has_searched_ = false;
  std::multimap<Path, Path> by_name_;
};

// Files are parsed in parallel, and share what is learnt about headers.
struct Parser {
  const FlagSource* flag_source;
  std::set<Path> projects;
  std::set<std::string> checked{};
  ProjectHeaders headers{};
  HeaderCache cache{};

  ParsedFile parse(const std::string& file) {
    const auto known = headers.flags_for(file);
    auto parsed = parse_with(file, known);
    const auto& error = parsed.unit.first_error();
    if (!error || !support::contains(error->message, "file not found")) {
      return parsed;
    }
    headers.search(projects);
    const auto found = headers.flags_for(file);
    return found == known ? std::move(parsed) : parse_with(file, found);
  }

  ParsedFile parse_with(const std::string& file, const Flags& last_resorts) {
    auto flags = flag_source->flags_for(file);
    append(flags, last_resorts);
    auto cached = cache.parse(file, flags, checked);
    return cached ? *std::move(cached) : ParsedFile{file, flags, checked};
  }
};

// Those that, to judge by its name, no other of them includes.
std::vector<std::string> outermost_of(std::vector<std::string> headers) {
  std::set<Path> inner;
  for (const auto& header : headers) {
    const auto text = std::ifstream{header} ? support::read_file(header) : "";
    for (const auto& include : support::includes_in(text)) {
      inner.insert(Path{include.name}.filename());
    }
  }
  std::erase_if(headers, [&](const Path& it) { return inner.contains(it.filename()); });
  return headers;
}

Survey joined(std::vector<Survey> parts, const std::set<std::string>& covered) {
  Survey all;
  for (auto& part : parts) {
    // A header that is only a fragment of another need not compile alone.
    const auto& failures = part.report.failures;
    if (failures.empty() || !covered.contains(failures.front().file)) {
      append(all.report.failures, failures);
      append(all.report.findings, part.report.findings);
      append(all.report.notes, part.report.notes);
      append(all.class_parts, part.class_parts);
      append(all.report.waivers, part.report.waivers);
      all.report.outlines.merge(part.report.outlines);
    }
  }
  return all;
}

void check_across_files(Survey& all, const Selection& selection, const Settings& settings) {
  if (std::ranges::count(settings.rules, &small_entities) > 0) {
    Inspection inspection{&small_entities, settings.thresholds, &all.report.findings,
                          &all.class_parts};
    check_class_sizes(inspection);
    for (const auto& [folder, files] : selection.folders) {
      check_crowding(files, inspection);
    }
  }
}

}  // namespace

Report survey(const Selection& selection, const FlagSource& flags, const Settings& settings) {
  prepare_deep_stacks();
  Parser parser{&flags, selection.projects};
  std::vector<std::string> implementations;
  std::vector<std::string> unread_headers;
  for (const auto& [file, name] : selection.names) {
    parser.checked.insert(file);
    (is_implementation(file) ? implementations : unread_headers).push_back(file);
  }
  std::vector<Survey> parts;
  std::set<std::string> covered;
  const auto survey_each = [&](const std::vector<std::string>& files) {
    const auto first = parts.size();
    parts.resize(first + files.size());
    support::in_parallel(files.size(), [&](std::size_t index) {
      const auto& file = files[index];
      on_deep_stack(selection.name_of(file),
                    [&] { parts[first + index] = examine(file, parser.parse(file), settings); });
    });
    std::ranges::for_each(parts, [&](Survey& part) { covered.merge(part.covered); });
    std::erase_if(unread_headers, [&](const std::string& header) {
      return covered.contains(header) || std::ranges::count(files, header) > 0;
    });
  };
  survey_each(implementations);
  survey_each(outermost_of(unread_headers));
  survey_each(std::exchange(unread_headers, {}));
  auto all = joined(std::move(parts), covered);
  check_across_files(all, selection, settings);
  return std::move(all.report);
}

}  // namespace calisthenics
