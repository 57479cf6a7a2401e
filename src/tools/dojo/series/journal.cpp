#include "dojo/series/journal.hpp"

#include <algorithm>
#include <fstream>
#include <functional>
#include <sstream>

#include "dojo/bench/record.hpp"
#include "support/file_lock.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view first_line = "dojo steps, version 1\n";

// A longer gap between saves was a break, and not work.
constexpr Seconds longest_gap = std::chrono::minutes{20};

// An edit is "KEEP-FIRST KEEP-LAST TEXT", in bytes of the old value; an empty one deletes it.
Record edits_between(const Record& before, const Record& after) {
  Record edits;
  for (const auto& [name, value] : before) {
    if (!after.contains(name)) {
      edits[name] = "";
    }
  }
  for (const auto& [name, value] : after) {
    const auto old = before.contains(name) ? before.at(name) : "";
    if (before.contains(name) && old == value) {
      continue;
    }
    const auto [old_first, first] = std::ranges::mismatch(old, value);
    const auto last = std::mismatch(value.rbegin(), std::reverse_iterator{first}, old.rbegin(),
                                    std::reverse_iterator{old_first})
                          .first.base();
    edits[name] = fmt::format("{} {} {}", first - value.begin(), value.end() - last,
                              std::string{first, last});
  }
  return edits;
}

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

// All of them, or none if one does not fit.
bool apply_edits(const Record& edits, Record& record) {
  for (const auto& [name, stored] : edits) {
    const auto old = record.find(name);
    if (!stored.empty() && !edit_in(stored, old == record.end() ? 0 : old->second.size())) {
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

// Answers with how many bytes are sound. A dojo that was killed may have left half a record.
std::size_t replay(const fs::path& file, const std::string& text, Record& record,
                   const std::function<void()>& after_each) {
  if (first_line.starts_with(text)) {
    return 0;
  }
  if (!text.starts_with(first_line)) {
    throw support::Error{"{} is not in format version 1; update the project, or move it away",
                         file.string()};
  }
  auto rest = std::string_view{text}.substr(first_line.size());
  auto sound = first_line.size();
  for (auto edits = take_record(rest); edits && apply_edits(*edits, record);
       edits = take_record(rest)) {
    after_each();
    sound = text.size() - rest.size();
  }
  return sound;
}

std::string text_of(const Findings& findings) {
  std::string text;
  for (const auto& finding : findings) {
    text += fmt::format("{} {} {}\n", finding.line, finding.rule, finding.file);
  }
  return text;
}

Findings findings_listed_in(const std::string& text) {
  Findings findings;
  std::istringstream in{text};
  for (Finding next; std::getline(in >> next.line >> next.rule >> std::ws, next.file);) {
    findings.push_back(next);
  }
  return findings;
}

Record record_of(const Save& save) {
  const auto& [verdict, tests, findings] = save.judgement;
  Record record{{"verdict", std::string{label_of(verdict.result)}},
                {"summary", verdict.summary},
                {"detail", verdict.warnings + verdict.detail},
                {"tests", dojo::text_of(tests)},
                {"event", save.event},
                {"about", save.about}};
  if (findings) {
    record["findings"] = text_of(*findings);
  }
  return overlaid(record, fields_for(save.code));
}

Seconds duration_in(const std::string& text) {
  return Seconds{std::strtoll(text.c_str(), nullptr, 10)};
}

Save save_of(Record record) {
  return {.code = code_among(record),
          .judgement = {{result_labelled(record["verdict"]), record["summary"], record["detail"]},
                        tests_in(record["tests"]),
                        record.contains("findings")
                            ? std::optional{findings_listed_in(record["findings"])}
                            : std::nullopt},
          .event = record["event"],
          .about = record["about"],
          .at = duration_in(record["seconds"])};
}

// What cannot be read is kept beside the file, where a person could still find their code.
void cut_off(const fs::path& file, const std::string& text, std::size_t sound) {
  const auto rest = text.substr(sound);
  support::write_file(fmt::format("{}.damaged-{}", file.string(), support::fingerprint(rest)),
                      rest);
  fs::resize_file(file, sound);
}

}  // namespace

std::string clock_face(Seconds time) {
  return fmt::format("{:02}:{:02}", time.count() / 60, time.count() % 60);
}

void Journal::add(const Save& save) const {
  const support::FileLock lock{file_};
  const auto text = support::read_file(file_);
  Record last;
  const auto sound = replay(file_, text, last, [] {});
  if (!last.empty() && code_among(last) == only(save.code, is_inside)) {
    return;
  }
  if (sound < text.size()) {
    cut_off(file_, text, sound);
  }
  const auto now =
      std::chrono::duration_cast<Seconds>(std::chrono::system_clock::now().time_since_epoch());
  auto before = last;
  const auto gap = last.empty() ? Seconds{0} : now - duration_in(before["time"]);
  const auto at = duration_in(before["seconds"]) + std::clamp(gap, Seconds{0}, longest_gap);
  auto record = record_of(save);
  record["time"] = std::to_string(now.count());
  record["seconds"] = std::to_string(save.at.value_or(at).count());
  std::ofstream out{file_, std::ios::binary | std::ios::app};
  if (!(out << (sound == 0 ? first_line : "") << packed(edits_between(last, record))
            << std::flush)) {
    throw support::Error{"cannot write {}: {}", file_.string(),
                         std::generic_category().message(errno)};
  }
}

std::vector<Save> Journal::saves() const {
  std::vector<Save> saves;
  Record record;
  replay(file_, exists() ? support::read_file(file_) : "", record,
         [&] { saves.push_back(save_of(record)); });
  return saves;
}

}  // namespace dojo
