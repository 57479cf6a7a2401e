#include "dojo/work/change_request.hpp"

#include <algorithm>

#include "dojo/bench/compiler_errors.hpp"
#include "dojo/bench/project.hpp"
#include "dojo/bench/record.hpp"
#include "dojo/compare/programs.hpp"
#include "dojo/compare/sorting.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

// A function for the adapter that still plays the old game, so that the new tests fail.
std::string stub_for(const Change& change, const Design& design) {
  const auto member = support::replaced(change.name, "-", "_");
  const bool is_brain = member == "brians_brain";
  const auto* const remark = "\n// The new tests call this. Connect it to your design.\n";
  if (design.adapter_names(design.tag.empty() ? change.function : member)) {
    return "";
  }
  if (design.tag.empty()) {
    return fmt::format(
        "{0}kit::{1} {2}(const kit::{1}& now) {{\n  return {3};\n}}\n", remark,
        is_brain ? "Brain" : "Picture", change.function,
        is_brain ? "{next_generation(now.firing), now.dying}" : "next_generation(now)");
  }
  return fmt::format(
      "{0}template <>\ndesign::{1} design::Adapter<design::{2}>::{3}(const {1}& seed, Board board, "
      "int "
      "ticks) {{\n  return {4};\n}}\n",
      remark, is_brain ? "Brain" : "Cells", design.tag, member,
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

std::string price_list(const Change& change, const std::vector<FileDiff>& diffs) {
  auto text =
      fmt::format("What it cost, in files and lines, apart from adapters and tests:\n\n{:<30}{}\n",
                  "yours", text_of(cost_of(diffs)));
  for (const auto& diff : diffs) {
    text += fmt::format("    {} +{} -{}\n", support::printable(diff.file), diff.count(Mark::added),
                        diff.count(Mark::removed));
  }
  for (const auto& design : our_designs()) {
    for (const auto way : {Way::inside, Way::outside}) {
      if (const auto patch = patch_for(change.name, way, design)) {
        text += fmt::format(
            "{:<30}{:<20}{}\n", design.name + (way == Way::outside ? ", from outside" : ""),
            text_of(cost_of(read_patch(support::read_file(*patch)))), shown(*patch));
      }
    }
  }
  return text + "\nA change from outside only adds files, round the design as it is.\n";
}

}  // namespace

Brief ChangeRequest::brief_of(const Change& change) {
  return {.name = change.name,
          .goal = change.title,
          .task = katas_folder() / "changes" / fmt::format("{}.md", change.name),
          .needs_a_design = true};
}

support::Error ChangeRequest::no_copy() const {
  return support::Error{"there is no copy to change in {}; make one with 'dojo change {} --on DIR'",
                        shown(folder()), name()};
}

Code ChangeRequest::original_code() const {
  const auto file = workspace().notes() / original_file();
  const auto text = fs::exists(file) ? support::read_file(file) : "";
  std::string_view rest = text;
  auto stored = take_record(rest).value_or(Record{});
  if (stored["version"] != "1") {
    throw no_copy();
  }
  return code_among(stored);
}

std::optional<Opening> ChangeRequest::opening(const Bench& bench, const Origin& origin) const {
  if (!origin.design) {
    throw no_copy();
  }
  const auto design = design_in(bench, *origin.design);
  auto files = overlaid(files_in(*origin.design), papers_for(change_));
  files.erase(design.adapter);
  files["adapter.cpp"] = design.whole.at(design.adapter) + stub_for(change_, design);
  const auto original = packed(overlaid({{"version", "1"}}, fields_for(design.code)));
  return Opening{.files = overlaid(files, editor_settings(header_folders_of(files))),
                 .notes = {{original_file(), original}}};
}

Judgement ChangeRequest::judge(const Bench& bench, const Code& code, const Words& /*rules*/) const {
  const auto original = original_code();
  const auto design = design_of(bench, code, folder(), "yours");
  auto report = try_suite(design, fmt::format("changes/{}.cpp", change_.name), change_.name);
  auto& verdict = report.verdict;
  const bool has_stages =
      fs::exists(folder() / "kit/exercise.cmake") && !only(code, is_stage).empty();
  if (verdict.is_done() && has_stages) {
    const auto own = dojo::judge(bench, code, Standard{});
    verdict =
        own.tests.empty() && own.verdict.result == Result::no_tests_ran ? verdict : own.verdict;
    report.tests.insert(own.tests.begin(), own.tests.end());
  }
  if (verdict.is_done()) {
    verdict.summary = support::counted(report.passed(), "test") + " passed";
    verdict.detail += price_list(change_, diffs_between(original, design.code));
    if (!try_suite(design, "contract_test.cpp", "").verdict.is_done()) {
      verdict.notes.emplace_back(
          "Note: your design no longer plays the old game. Each of ours plays both.\n");
    }
    if (design.code == original) {
      verdict.notes.emplace_back(
          "Note: your design has not changed. If the adapter does the new work, move that into the "
          "design to see its price.\n");
    }
  }
  return {verdict, report.tests};
}

std::string ChangeRequest::briefing() const {
  return fmt::format("{}\nRead {}\nChange the copy in {}, and then run: dojo check {}\n",
                     change_.title, shown(folder() / "CHANGE.md"), shown(folder()), name());
}

}  // namespace dojo
