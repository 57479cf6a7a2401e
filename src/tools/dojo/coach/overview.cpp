#include "dojo/coach/questions.hpp"
#include "dojo/coach/review.hpp"
#include "dojo/render/book.hpp"

namespace dojo {
namespace {

std::string facts_about(const Review& review) {
  return fmt::format("{}; longest red {}; largest step {}; last verdict: {}",
                     support::counted(review.steps().size(), "step"),
                     clock_face(longest_red_in(review.journal()).length),
                     support::counted(largest_step_in(review.journal()).lines, "line"),
                     label_of(review.journal().lights().back().result));
}

Html lights_of(const Review& review, const std::string& book) {
  Html lights;
  const auto chapters = chapters_of(review.steps());
  for (std::size_t index = 0; index < chapters.size(); ++index) {
    lights += each(chapters[index].steps, [&](const Step& step) {
      return html(
          R"(<a class="{0}" href="{1}{2}#step-{3}" title="{3}. {4}" aria-label="{3}. {4}"></a>)",
          step.phase(), book, chapter_address(index), step.number, step.subject);
    });
  }
  return html(R"(<p><a href="{}index.html">{}</a> {}<br>{}</p><div class="strip">{}</div>)", book,
              review.name(), review.about(), facts_about(review), lights);
}

}  // namespace

std::vector<Learner> learners_in(const Bench& bench, const std::vector<fs::path>& folders) {
  std::vector<Learner> learners;
  for (const auto& folder : folders) {
    const Workspace workspace{fs::exists(folder / "workspace/.dojo") ? folder / "workspace"
                                                                     : folder};
    if (!fs::is_directory(workspace.notes())) {
      throw support::Error{
          "{} is not a workspace: it has no .dojo folder. Copy hidden folders too.",
          folder.string()};
    }
    const auto whole = Workspace{folder}.root();
    auto& learner = learners.emplace_back(
        Learner{(whole.filename() == "workspace" ? whole.parent_path() : whole).filename()});
    for (const auto& name : workspace.names_with_steps()) {
      if (Journal journal{workspace.journal_file(name)}; !journal.lights().empty()) {
        learner.reviews.emplace_back(bench, name, std::move(journal))
            .ask_the_coach(writes_in(workspace, name), Review::Depth::nothing);
      }
    }
  }
  return learners;
}

std::string overview_text(const std::vector<Learner>& learners) {
  std::string text;
  for (const auto& [name, reviews] : learners) {
    text += name + (reviews.empty() ? ": no steps\n" : "\n");
    for (const auto& review : reviews) {
      const auto about = review.about();
      text +=
          fmt::format("  {}: {}\n", review.name(), facts_about(review)) +
          each(support::lines_of(about), [](auto line) { return fmt::format("    {}\n", line); });
    }
  }
  return support::printable(text);
}

void write_overview(const std::vector<Learner>& learners, const Site& site) {
  Html rows;
  std::size_t books = 0;
  for (const auto& [name, reviews] : learners) {
    const auto work = each(reviews, [&](const Review& review) {
      const auto folder = fmt::format("book-{}/", ++books);
      Book{review, site, folder}.measure(Effort::none);
      return lights_of(review, folder);
    });
    rows += html("<tr><th scope=\"row\">{}</th><td>{}</td></tr>\n", name,
                 reviews.empty() ? html("No steps") : work);
  }
  site.write("index.html", "The room",
             html(R"(<header><h1>The room</h1>
<p class="lead">Each light is a save, and opens its diff. Where do the rows differ, and why?</p></header>
<div class="room"><table>{}</table></div>)",
                  rows));
}

}  // namespace dojo
