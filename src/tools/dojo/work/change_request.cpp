#include "dojo/work/change_request.hpp"

#include <cstdlib>

#include "dojo/bench/compiler_errors.hpp"
#include "dojo/bench/tokens.hpp"
#include "dojo/series/journal.hpp"
#include "dojo/work/exercise/exercise.hpp"

namespace dojo {
namespace {

constexpr const char* stub_remark = "\n// The new tests call this. Connect it to your design.\n";

// A function for the adapter that still plays the old game, so that the new tests fail.
std::string stub_for(const Change& change, const Design& design) {
  const auto member = support::replaced(change.name, "-", "_");
  const bool is_brain = member == "brians_brain";
  if (design.adapter_names(design.tag.empty() ? change.function : member)) {
    return "";
  }
  if (design.tag.empty()) {
    return fmt::format(
        "{0}kit::{1} {2}(const kit::{1}& now) {{\n  return {3};\n}}\n", stub_remark,
        is_brain ? "Brain" : "Picture", change.function,
        is_brain ? "{next_generation(now.firing), now.dying}" : "next_generation(now)");
  }
  return fmt::format(
      "{0}template <>\ndesign::{1} design::Adapter<design::{2}>::{3}(const {1}& seed, Board board, "
      "int ticks) {{\n  return {4};\n}}\n",
      stub_remark, is_brain ? "Brain" : "Cells", design.tag, member,
      is_brain ? "{advance(seed.firing, board, ticks), seed.dying}"
               : "advance(seed, board, ticks)");
}

// The tests are there to be read. The bench builds the project's own.
Code papers_for(const Change& change) {
  const auto name = std::string{change.name};
  auto papers = only(code_in(katas_folder() / "kit/contract"), [&](const std::string& file) {
    return is_header(file) || file == "changes/" + name + ".cpp";
  });
  papers = with_kit(under("kit/contract", papers));
  papers["kit/design.hpp"] = project_code().at("katas/approaches/design.hpp");
  papers["CHANGE.md"] = support::read_file(katas_folder() / "changes" / (name + ".md"));
  return papers;
}

Report try_suite(const Design& design, const std::string& suite, const std::string& change) {
  const Executable executable{design.bench, program_of(design, Flavour::quick, {suite}, change)};
  auto report = try_out(executable, {.seconds = 30});
  report.verdict.detail =
      support::replaced(report.verdict.detail, "katas/kit/contract/", "kit/contract/");
  report.verdict.warnings = first_few_of(executable.warnings());
  return report;
}

// What was noted when the change was dealt. Format version 1 has only the design's files.
Record dealt_in(const Workspace& workspace, const std::string& name) {
  return record_in(text_if_there(workspace.notes() / "before-change" / name));
}

// Those of the exercise, the session or the earlier change that the design comes from.
Record rules_behind(const Workspace& workspace, const fs::path& folder, const Code& code) {
  const auto is_in = [&](const std::string& name) {
    return fs::weakly_canonical(workspace.folder_of(name)) == fs::weakly_canonical(folder);
  };
  std::string source =
      is_in(fs::canonical(folder).filename()) ? fs::canonical(folder).filename() : "";
  std::string terms;
  for (const auto& name : workspace.names_with_steps()) {
    const Journal journal{workspace.journal_file(name)};
    const auto last = journal.lights().empty() ? Save{} : journal.step(journal.lights().size());
    if (is_in(name) || (!is_in(source) && only(last.code, is_design) == only(code, is_design))) {
      source = name;
      terms = last.about;
    }
  }
  for (const auto& exercise : all_exercises()) {
    if (exercise.name == source) {
      return {{"rules", joined(exercise.rules, ", ")},
              {"waivers", std::to_string(exercise.waivers)}};
    }
  }
  const auto rules = Step{.body = terms}.field("Rules");
  auto earlier = dealt_in(workspace, source);
  return {{"rules", rules.empty() ? earlier["rules"] : rules.front()},
          {"waivers", earlier["waivers"]}};
}

// With any header of its own that is not measured, but without a loop's ++ or a pointer's ->.
std::string adapters_text(const Design& design) {
  std::string text;
  for (const auto& [file, content] : needed_by({design.adapter}, design.whole, design.folders)) {
    if (!design.code.contains(file) && !is_in_kit(file) && !file.starts_with('.')) {
      text += support::replaced(support::replaced(content, "++", " "), "->", " ");
    }
  }
  return text;
}

// An adapter may convert cells a second time, as it did before. Any more arithmetic or decisions
// than that must be few beside what the design gained.
bool is_made_in_the_adapter(const Design& design, const Record& dealt) {
  constexpr std::size_t tokens_to_a_decision = 10;
  const auto now = adapters_text(design);
  const auto before =
      dealt.contains("adapter") ? dealt.at("adapter") : now.substr(0, now.find(stub_remark));
  const auto added = tokens_added(tally_of({{"", before + before}}), tally_of({{"", now}}));
  const Words deciding{"%", "+", "-", "?", "|", "!", "if"};
  const auto decisions = only(added, [&](auto& token) { return is_among(deciding, token); });
  return tokens_to_a_decision * decisions.size() >
         tokens_added(tally_of(code_among(dealt)), tally_of(design.code)).size();
}

// The two ends of the argument: plain loops, and the nine rules.
bool is_worth_reading(const Design& design) {
  return design.name == "double-buffer" || design.name == "value-objects";
}

std::string price_list(const Change& change, const std::vector<FileDiff>& diffs) {
  auto text =
      fmt::format("What it cost, in files and lines, apart from adapters and tests:\n\n{:<16}{}\n",
                  "yours", text_of(cost_of(diffs)));
  for (const auto& diff : diffs) {
    text += fmt::format("    {} +{} -{}\n", support::printable(diff.file), diff.count(Mark::added),
                        diff.count(Mark::removed));
  }
  for (const auto& design : our_designs()) {
    if (const auto [inside, outside] = costs_of(change.name, design);
        is_worth_reading(design) && (inside || outside)) {
      text += fmt::format("{:<16}{:<20}{}\n", design.name,
                          text_of(inside.value_or(outside.value_or(Cost{}))), design.summary);
    }
  }
  return fmt::format(
      "{}\nOur solution has these two patches, and the cost in our other designs: {} {}\n", text,
      support::as_typed("dojo solution"), change.name);
}

// The old game comes first, so that a fault in it is not blamed on the change.
Report try_both_games(const Design& design, const Change& change) {
  auto old_game = try_suite(design, "contract_test.cpp", "");
  if (old_game.verdict.result == Result::failing_test) {
    old_game.verdict.summary = not_life;
    old_game.verdict.detail +=
        "\nFix that first, and keep the old game working. A fix in this copy counts in the cost.\n";
  }
  if (!old_game.verdict.is_done()) {
    return old_game;
  }
  auto report = try_suite(design, fmt::format("changes/{}.cpp", change.name), change.name);
  report.tests.merge(old_game.tests);
  return report;
}

}  // namespace

Brief ChangeRequest::brief_of(const Change& change) {
  return {.name = change.name,
          .goal = change.title,
          .task = katas_folder() / "changes" / fmt::format("{}.md", change.name),
          .has_solution = true,
          .needs_a_design = true};
}

support::Error ChangeRequest::no_copy() const {
  return support::Error{"there is no copy to change in {}; make one with '{} {} --on DIR'",
                        shown(folder()), support::as_typed("dojo change"), name()};
}

std::optional<Opening> ChangeRequest::opening(const Bench& bench, const Origin& origin) const {
  if (!origin.design) {
    throw no_copy();
  }
  const auto design = design_in(bench, *origin.design);
  auto files = overlaid(files_in(*origin.design), papers_for(change_));
  files.erase(design.adapter);
  files["adapter.cpp"] = design.whole.at(design.adapter) + stub_for(change_, design);
  auto dealt = rules_behind(workspace(), *origin.design, bench.read(*origin.design));
  dealt.insert({{"version", "2"}, {"adapter", adapters_text(design)}});
  if (!dealt["rules"].empty()) {
    files["CHANGE.md"] += fmt::format(
        "\n## The rules\n\nYour design was made under these, and they still hold: {}.\n",
        dealt["rules"]);
  }
  return Opening{
      .files = overlaid(files, editor_settings(header_folders_of(files))),
      .notes = {{"before-change/" + name(), packed(overlaid(dealt, fields_for(design.code)))}}};
}

Judgement ChangeRequest::judge(const Bench& bench, const Code& code, const Words& /*rules*/) const {
  auto dealt = dealt_in(workspace(), name());
  if (!is_among(Words{"1", "2"}, dealt["version"])) {
    throw no_copy();
  }
  const auto design = design_of(bench, code, folder(), "yours");
  auto report = try_both_games(design, change_);
  auto& verdict = report.verdict;
  if (verdict.is_done() && exists(folder() / "kit/exercise.cmake") &&
      !only(code, is_stage).empty()) {
    const auto own = dojo::judge(bench, code, Standard{});
    verdict =
        own.tests.empty() && own.verdict.result == Result::no_tests_ran ? verdict : own.verdict;
    report.tests.insert(own.tests.begin(), own.tests.end());
  }
  if (verdict.is_done() && is_made_in_the_adapter(design, dealt)) {
    verdict = {Result::rule_findings, "the tests pass, but the adapter does the new work",
               "Move its arithmetic and its decisions into your design. adapter.cpp should only\n"
               "turn pictures into your types and back.\n"};
  }
  if (!verdict.is_done()) {
    return {verdict, report.tests};
  }
  Judgement judgement{verdict, report.tests};
  const auto rules = support::replaced(dealt["rules"], " ", "");
  if (!rules.empty()) {
    const auto inspection = inspect(bench, {design.code, design.whole, design.folders, {rules}});
    judgement.verdict = verdict_on(
        inspection, static_cast<int>(std::strtol(dealt["waivers"].c_str(), nullptr, 10)), false);
    judgement.findings = inspection.all_findings();
  }
  if (judgement.verdict.is_done()) {
    judgement.verdict.summary =
        fmt::format("{} passed{}", support::counted(report.passed(), "test"),
                    rules.empty() ? "" : ", and the rules hold");
  }
  judgement.verdict.detail += (judgement.verdict.detail.empty() ? "" : "\n") +
                              price_list(change_, diffs_between(code_among(dealt), design.code));
  return judgement;
}

std::string ChangeRequest::briefing() const {
  return fmt::format("{}\nRead {}\nChange the copy in {}, and run: {} {}\n", change_.title,
                     shown(folder() / "CHANGE.md"), shown(folder()),
                     support::as_typed("dojo watch"), name());
}

std::string ChangeRequest::solution() const {
  auto table = fmt::format(
      "# {}\n\nA change from outside only adds files, round the design as it is.\n\n"
      "| {:<13} | {:<7} | {:<17} |\n|{:-<15}|{:-<9}|{:-<19}|\n",
      change_.title, "Design", "From", "Cost", "", "", "");
  std::string patches;
  for (const auto& design : our_designs()) {
    for (const auto& [way, from] : {std::pair{Way::inside, "inside"}, {Way::outside, "outside"}}) {
      if (const auto file = patch_for(change_.name, way, design)) {
        const auto patch = support::read_file(*file);
        table += fmt::format("| {:<13} | {:<7} | {:<17} |\n", design.name, from,
                             text_of(cost_of(read_patch(patch))));
        if (is_worth_reading(design) && !support::contains(patches, "## " + design.name)) {
          patches += fmt::format("\n## {}, from {}\n\n```diff\n{}```\n", design.name, from, patch);
        }
      }
    }
  }
  return table + "\nEach patch is in `katas/approaches/DESIGN/changes`.\n" + patches;
}

}  // namespace dojo
