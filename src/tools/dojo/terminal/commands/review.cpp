#include "dojo/coach/review.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

#include "dojo/render/book.hpp"
#include "dojo/render/lessons.hpp"
#include "dojo/render/terminal_text.hpp"
#include "dojo/terminal/commands/commands.hpp"
#include "dojo/work/catalogue.hpp"
#include "support/json.hpp"

namespace dojo::commands {
namespace {

using Json = nlohmann::ordered_json;

// Beyond this, checking the rules at steps that were judged without them would take minutes.
constexpr std::size_t most_steps_to_check = 200;

Json steps_of(const Review& review) {
  return mapped(review.steps(), [&](const Step& step) {
    const auto& light = review.journal().lights().at(step.number - 1);
    const auto remarks = mapped(review.remarks_on(step), [](const Remark& remark) {
      return Json{{"kind", remark.kind}, {"text", text_of(remark)}};
    });
    return Json{{"step", step.number},
                {"verdict", label_of(light.result)},
                {"seconds", light.at.count()},
                {"phase", light.phase},
                {"lines", light.lines},
                {"remarks", remarks},
                {"summary", review.journal().verdict_of(step.number).summary},
                {"findings", light.findings ? Json(*light.findings) : Json{}}};
  });
}

Site site_in(const fs::path& folder, const std::string& top) {
  Site site{folder, {{top, "index.html"}, {"Lessons", lessons_address}}};
  write_lessons(site);
  return site;
}

void review_learners(const ReviewOptions& options) {
  if (options.restore || options.step) {
    throw support::Error{
        "--restore and --step need a name in your own workspace, and not a folder"};
  }
  const auto learners = learners_in(bench_for(options.subjects.front()),
                                    {options.subjects.begin(), options.subjects.end()});
  if (options.site) {
    const auto site = site_in(*options.site, "The room");
    write_overview(learners, site);
    site.announce();
  } else if (options.format == "json") {
    auto rows = Json::array();
    for (const auto& [name, reviews] : learners) {
      const auto work = mapped(reviews, [](const Review& each) {
        return Json{{"name", each.name()}, {"about", each.about()}, {"steps", steps_of(each)}};
      });
      rows.push_back({{"name", name}, {"work", work}});
    }
    std::cout << support::indented(rows);
  } else {
    std::cout << overview_text(learners);
  }
}

void restore(const Workspace& workspace, const Review& review, const Step& step) {
  auto desk = desk_for(work_behind_steps(workspace, review.name()));
  const auto [entry, verdict] =
      desk.restore(review.after(step), fmt::format("restored step {}", step.number));
  fmt::print(
      "{} is back at step {}. Reload your editor.\nWhat was there is a step too, and is in "
      "{}\n\n{}",
      desk.work().name(), step.number, shown(entry), describe(verdict));
}

void read(const Review& review, const ReviewOptions& options) {
  const auto& first =
      options.step ? find_step(review.steps(), *options.step) : review.steps().front();
  if (options.no_pager || !try_to_page(review, first)) {
    std::cout << rendered(options.step ? step_page(review, first) : contents_page(review)) << '\n';
  }
  for (const auto& step : options.step ? std::vector<Step>{} : review.steps()) {
    for (const auto& remark : step.remarks) {
      fmt::print("Step {}: {}\n\n", step.number, support::printable(remark));
    }
  }
  std::cout << support::printable(review.about()) << "To talk about:\n";
  for (const auto& question : review.preface().questions) {
    std::cout << "- " << support::printable(question) << '\n';
  }
}

bool is_own_folder(const fs::path& word) {
  return is_a_path(word) && is_directory(word) && !exists(word / ".dojo") &&
         !exists(word / "workspace/.dojo");
}

bool names_folders(const ReviewOptions& options, const Workspace& workspace) {
  if (options.subjects.size() != 1) {
    return !options.subjects.empty();
  }
  const auto& word = options.subjects.front();
  return !is_among(workspace.names_with_steps(), word) && fs::is_directory(word);
}

}  // namespace

void review(const ReviewOptions& options) {
  auto workspace = Workspace::chosen_by_user();
  auto names = options.subjects.empty() ? workspace.names_with_steps() : options.subjects;
  if (options.subjects.size() == 1 && is_own_folder(names.front())) {
    const auto work = work_at(workspace, names.front());
    workspace = work->workspace();
    names = exists(workspace.journal_file(work->name())) ? Words{work->name()} : Words{};
  } else if (names_folders(options, workspace)) {
    review_learners(options);
    return;
  }
  if (names.empty()) {
    throw support::Error{
        "there is nothing to review yet: each verdict on changed code makes a step"};
  }
  auto steps = review_in(workspace, bench_for(workspace.root()), names.back());
  std::cerr << support::printable(steps.journal().damage());
  if (options.restore) {
    restore(workspace, steps, find_step(steps.steps(), *options.restore));
    return;
  }
  using Depth = Review::Depth;
  steps.ask_the_coach(writes_in(workspace, steps.name()),
                      options.format == "json" ? Depth::last_steps : Depth::gaps_too);
  if (options.site) {
    const auto site = site_in(*options.site, "Your steps in " + steps.name());
    Book book{steps, site, ""};
    site.announce();
    book.measure(steps.steps().size() <= most_steps_to_check ? Effort::check_rules_too
                                                             : Effort::none);
  } else if (options.format == "json") {
    std::cout << support::indented(steps_of(steps));
  } else {
    read(steps, options);
  }
}

}  // namespace dojo::commands
