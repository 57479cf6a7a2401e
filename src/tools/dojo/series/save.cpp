#include "dojo/series/save.hpp"

#include <sstream>

namespace dojo {
namespace {

// Stored as "KEEP-FIRST KEEP-LAST TEXT", in bytes of the old value; an empty one deletes it.
struct Edit {
  std::size_t first = 0;
  std::size_t last = 0;
  std::string_view text{};
};

std::optional<Edit> edit_in(const std::string& stored, std::size_t old_size) {
  char* rest = nullptr;
  const auto first = std::strtoul(stored.c_str(), &rest, 10);
  const auto last = std::strtoul(rest, &rest, 10);
  if (*rest != ' ' || first > old_size || last > old_size - first) {
    return std::nullopt;
  }
  return Edit{first, last,
              std::string_view{stored}.substr(static_cast<std::size_t>(rest - stored.c_str()) + 1)};
}

std::string text_of(const Findings& findings) {
  return each(findings,
              [](const auto& it) { return fmt::format("{} {} {}\n", it.line, it.rule, it.file); });
}

Findings findings_listed_in(const std::string& text) {
  Findings findings;
  std::istringstream in{text};
  for (Finding next; std::getline(in >> next.line >> next.rule >> std::ws, next.file);) {
    findings.push_back(next);
  }
  return findings;
}

std::string_view text_in(const Code& code, const std::string& file) {
  return code.contains(file) ? std::string_view{code.at(file)} : std::string_view{};
}

// The lines that hold what lies between the text's first and last bytes.
std::multiset<std::string_view> lines_between(std::string_view text, std::size_t first,
                                              std::size_t last) {
  const auto start = text.substr(0, first).rfind('\n') + 1;
  const auto lines =
      support::lines_of(text.substr(0, text.find('\n', text.size() - last)).substr(start));
  std::multiset<std::string_view> written{lines.begin(), lines.end()};
  written.erase("");
  return written;
}

std::ptrdiff_t passes_in(const Tests& tests) {
  return std::ranges::count(tests, true, &Tests::value_type::second);
}

bool changes_source(const Save& save, const Past& past) {
  const auto is_theirs = [](const std::string& file) {
    return !is_for_tests(file) && !is_in_kit(file);
  };
  return only(save.code, is_theirs) != only(past.before.code, is_theirs);
}

bool makes_progress(const Save& save, const Past& past) {
  const auto& now = save.judgement.tests;
  const auto breaks = [&](const Tests::value_type& test) {
    return test.second && now.contains(test.first) && !now.at(test.first);
  };
  return !past.before.judgement.verdict.tests_pass() && changes_source(save, past) &&
         passes_in(now) > passes_in(past.last_run) && std::ranges::none_of(past.last_run, breaks);
}

// A test that is renamed leaves as many as there were.
bool loses_a_test(const Save& save, const Past& past) {
  const auto& verdict = save.judgement.verdict;
  return (verdict.tests_pass() || verdict.result == Result::no_tests_ran) &&
         only(save.code, is_for_tests) != only(past.before.code, is_for_tests) &&
         save.judgement.tests.size() < past.last_run.size();
}

std::string phase_of_an_edit(const Save& save, const Past& past) {
  if (loses_a_test(save, past)) {
    return "test-removed";
  }
  const auto& before = past.before.judgement;
  if (!save.judgement.verdict.tests_pass()) {
    return makes_progress(save, past) ? "progress" : "red";
  }
  const bool had_no_test = before.verdict.result == Result::no_tests_ran && before.tests.empty();
  if (!before.verdict.tests_pass() && !had_no_test) {
    return "green";
  }
  if (save.judgement.tests.size() <= before.tests.size()) {
    return "refactor";
  }
  return changes_source(save, past) ? "test-and-code" : "test";
}

}  // namespace

std::string clock_face(Seconds time) {
  const auto minutes = time.count() / 60;
  const auto seconds = time.count() % 60;
  if (minutes == 0) {
    return fmt::format("{} s", seconds);
  }
  return seconds == 0 ? fmt::format("{} min", minutes)
                      : fmt::format("{} min {} s", minutes, seconds);
}

Seconds seconds_in(const std::string& digits) {
  return Seconds{std::strtoll(digits.c_str(), nullptr, 10)};
}

Record record_of(const Save& save) {
  const auto& verdict = save.judgement.verdict;
  Record record{{"verdict", std::string{label_of(verdict.result)}},
                {"summary", verdict.summary},
                {"detail", verdict.detail},
                {"warnings", verdict.warnings},
                {"notes", joined(verdict.notes, "\n")},
                {"spoiler", verdict.spoiler},
                {"printed", verdict.printed},
                {"tests", text_of(save.judgement.tests)},
                {"event", save.event},
                {"about", save.about},
                {"guess", save.guess},
                {"seconds", std::to_string(save.at.count())}};
  if (const auto& findings = save.judgement.findings) {
    record["findings"] = text_of(*findings);
  }
  return overlaid(record, fields_for(save.code));
}

Save save_of(Record record) {
  Save save{code_among(record),
            {{result_labelled(record["verdict"]), record["summary"], record["detail"],
              record["warnings"], record["notes"].empty() ? Words{} : Words{record["notes"]},
              record["spoiler"], record["printed"]},
             tests_in(record["tests"])},
            record["event"],
            record["about"],
            seconds_in(record["seconds"]),
            record["guess"]};
  if (record.contains("findings")) {
    save.judgement.findings = findings_listed_in(record["findings"]);
  }
  return save;
}

Record edits_between(const Record& before, const Record& after) {
  Record edits;
  for (const auto& [name, value] : before) {
    if (!after.contains(name)) {
      edits[name] = "";
    }
  }
  for (const auto& [name, value] : after) {
    if (!before.contains(name) || before.at(name) != value) {
      const auto [first, last] = support::common_ends(text_in(before, name), value);
      edits[name] =
          fmt::format("{} {} {}", first, last, value.substr(first, value.size() - first - last));
    }
  }
  return edits;
}

bool apply_edits(const Record& edits, Record& record) {
  for (const auto& [name, stored] : edits) {
    if (!stored.empty() && !edit_in(stored, text_in(record, name).size())) {
      return false;
    }
  }
  for (const auto& [name, stored] : edits) {
    auto& value = record[name];
    if (const auto edit = edit_in(stored, value.size())) {
      value.replace(edit->first, value.size() - edit->first - edit->last, edit->text);
    } else {
      record.erase(name);
    }
  }
  return true;
}

std::size_t lines_changed(const Code& before, const Code& after) {
  std::vector<std::string_view> changed;
  for (const auto& file : names_in(overlaid(before, after))) {
    const auto old = text_in(before, file);
    const auto fresh = text_in(after, file);
    if (old != fresh && !is_in_kit(file)) {
      const auto [first, last] = support::common_ends(old, fresh);
      std::ranges::set_symmetric_difference(lines_between(old, first, last),
                                            lines_between(fresh, first, last),
                                            std::back_inserter(changed));
    }
  }
  return changed.size();
}

std::string phase_of(const Save& save, const Past& past) {
  const auto& verdict = save.judgement.verdict;
  if (!save.event.empty()) {
    return "revert";
  }
  if (save.code != past.before.code) {
    const bool was_red = !past.before.judgement.verdict.tests_pass();
    return past.goes_back && was_red ? "revert" : phase_of_an_edit(save, past);
  }
  if (past.is_first) {
    return verdict.tests_pass() || verdict.result == Result::no_tests_ran ? "start" : "red";
  }
  if (!verdict.tests_pass()) {
    return "red";
  }
  return past.before.judgement.verdict.tests_pass() ? "rerun" : "green";
}

}  // namespace dojo
