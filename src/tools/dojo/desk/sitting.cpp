#include "dojo/bench/record.hpp"
#include "dojo/desk/constraints.hpp"

namespace dojo {
namespace {

fs::path sitting_file(const Workspace& workspace) {
  return workspace.notes() / "unfinished-session";
}

std::string text_for(std::optional<Seconds> time) {
  return time ? std::to_string(time->count()) : "";
}

std::optional<Seconds> time_in(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional{seconds_in(text)};
}

}  // namespace

std::optional<Sitting> unfinished_sitting(const Workspace& workspace) {
  const auto file = sitting_file(workspace);
  auto fields = record_in(text_if_there(file));
  if (fields.empty()) {
    return std::nullopt;
  }
  if (fields["version"] != "1") {
    throw support::Error{"{} is not in format version 1; update the project", shown(file)};
  }
  const auto rules = support::lines_of(fields["rules"]);
  return Sitting{{.rules = {rules.begin(), rules.end()},
                  .baby_steps = time_in(fields["baby steps"]),
                  .test_commit_or_revert = fields["tcr"] == "true",
                  .length = time_in(fields["length"]),
                  .countdown = fields["countdown"] == "true",
                  .pair = fields["pair"],
                  .predicts = fields["predicts"] == "true"},
                 code_among(fields)};
}

void store_sitting(const Workspace& workspace, const Sitting& sitting) {
  const auto& [rules, baby_steps, tcr, length, countdown, pair, predicts] = sitting.constraints;
  const Record fields{{"version", "1"},
                      {"rules", joined(rules, "\n")},
                      {"baby steps", text_for(baby_steps)},
                      {"tcr", fmt::format("{}", tcr)},
                      {"length", text_for(length)},
                      {"countdown", fmt::format("{}", countdown)},
                      {"pair", pair},
                      {"predicts", fmt::format("{}", predicts)}};
  support::write_file(sitting_file(workspace),
                      packed(overlaid(fields, fields_for(sitting.first_code))));
}

void end_sitting(const Workspace& workspace) {
  fs::remove(sitting_file(workspace));
}

}  // namespace dojo
