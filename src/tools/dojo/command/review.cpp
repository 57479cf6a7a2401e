#include "dojo/review/review.hpp"

#include <iostream>

#include "dojo/command/request.hpp"
#include "dojo/command/site.hpp"
#include "dojo/command/work.hpp"
#include "dojo/render/book.hpp"
#include "dojo/render/lessons.hpp"
#include "dojo/render/pager.hpp"
#include "dojo/render/reading.hpp"
#include "dojo/review/overview.hpp"
#include "dojo/session/session.hpp"
#include "dojo/workspace/archive.hpp"
#include "support/text.hpp"

namespace commands {
namespace {

using Json = nlohmann::ordered_json;

// Beyond this, checking the rules at steps that were judged without them would take minutes.
constexpr std::size_t most_steps_to_check = 200;

Json steps_of(const dojo::Review& review) {
  auto steps = Json::array();
  for (const auto& step : review.steps()) {
    const auto& save = review.save_at(step);
    const auto& [verdict, tests, findings] = save.judgement;
    steps.push_back({{"step", step.number},
                     {"verdict", label_of(verdict.result)},
                     {"seconds", save.at.value_or(dojo::Seconds{0}).count()},
                     {"phase", step.phase()},
                     {"summary", verdict.summary},
                     {"findings", findings ? Json(findings->size()) : Json{}}});
  }
  return steps;
}

dojo::Site site_in(const std::filesystem::path& folder, const std::string& top) {
  dojo::Site site{folder, {{top, "index.html"}, {"Lessons", dojo::lessons_address}}};
  dojo::write_lessons(site);
  return site;
}

void review_desks(const Request& request) {
  if (request.restore || request.step) {
    throw support::Error{
        "--restore and --step need a name in your own workspace, and not a folder"};
  }
  const auto desks = dojo::desks_in({request.words.begin(), request.words.end()});
  if (request.folder) {
    const auto site = site_in(*request.folder, "The room");
    write_overview(desks, site);
    announce(site);
  } else if (request.format == "json") {
    auto rows = Json::array();
    for (const auto& [name, reviews] : desks) {
      auto work = Json::array();
      for (const auto& each : reviews) {
        work.push_back({{"name", each.name()}, {"about", each.about()}, {"steps", steps_of(each)}});
      }
      rows.push_back({{"name", name}, {"work", work}});
    }
    print_json(rows);
  } else {
    std::cout << overview_text(desks);
  }
}

void restore(const dojo::Workspace& workspace, const dojo::Review& review, const dojo::Step& step) {
  // An ended session's steps have a number after its name, and go back into the session's folder.
  const auto name = review.name().starts_with("session-") ? dojo::session_name : review.name();
  if (workspace.has_started(name)) {
    check_work(workspace, name);
  } else if (name == dojo::session_name) {
    workspace.add_missing(name, dojo::blank_slate());
  } else {
    throw support::Error{"{} is empty; start it before you restore a step",
                         dojo::shown(workspace.folder_of(name))};
  }
  const auto entry = dojo::Archive{workspace, name}.change_code("restore", review.after(step));
  const auto verdict = check_work(workspace, name, fmt::format("restored step {}", step.number));
  fmt::print(
      "{} is back at step {}. Reload your editor.\nWhat was there is a step too, and is in "
      "{}\n\n{}",
      name, step.number, dojo::shown(entry), describe(verdict));
}

void read(const dojo::Review& review, const Request& request) {
  const auto& first =
      request.step ? find_step(review.steps(), *request.step) : review.steps().front();
  if (dojo::can_page() && !request.no_pager) {
    page_through(review, first);
  } else {
    std::cout << rendered(request.step ? step_page(review, first) : contents_page(review)) << '\n';
  }
  std::cout << support::printable(review.about()) << "To talk about:\n";
  for (const auto& question : review.preface().questions) {
    std::cout << "- " << support::printable(question) << '\n';
  }
}

bool names_folders(const Request& request, const dojo::Workspace& workspace) {
  if (request.words.size() != 1) {
    return !request.words.empty();
  }
  const auto& word = request.words.front();
  return std::ranges::count(workspace.names_with_steps(), word) == 0 &&
         std::filesystem::is_directory(word);
}

}  // namespace

Exit review(const Request& request) {
  const auto workspace = dojo::Workspace::chosen_by_user();
  if (names_folders(request, workspace)) {
    review_desks(request);
    return Exit::done;
  }
  const auto names = request.words.empty() ? workspace.names_with_steps() : request.words;
  if (names.empty()) {
    throw support::Error{
        "there is nothing to review yet: each verdict on changed code makes a step"};
  }
  const dojo::Review steps{workspace, names.back()};
  if (request.restore) {
    restore(workspace, steps, find_step(steps.steps(), *request.restore));
  } else if (request.folder) {
    const auto site = site_in(*request.folder, "Your steps");
    dojo::Book book{steps, site, ""};
    announce(site);
    book.measure([&](const dojo::Step&) {
      return steps.steps().size() <= most_steps_to_check ? dojo::Effort::check_rules_too
                                                         : dojo::Effort::none;
    });
  } else if (request.format == "json") {
    print_json(steps_of(steps));
  } else {
    read(steps, request);
  }
  return Exit::done;
}

}  // namespace commands
