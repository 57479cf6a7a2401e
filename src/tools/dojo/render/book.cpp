#include "dojo/render/book.hpp"

#include <chrono>

#include "dojo/render/highlight.hpp"
#include "dojo/render/listing.hpp"
#include "dojo/series/save.hpp"
#include "support/progress_line.hpp"

namespace dojo {
namespace {

Html badge(const std::string& phase) {
  return html(R"(<span class="badge {0}">{0}</span>)", phase);
}

Html key_to_the_phases(const std::vector<Step>& steps) {
  return html(R"(<dl class="key">{}</dl>)", each(phase_meanings, [&](const Meaning& meaning) {
                return when(std::ranges::count(steps, meaning.phase, &Step::phase) > 0,
                            html("<dt>{}</dt><dd>{}</dd>", badge(meaning.phase), meaning.text));
              }));
}

Html paragraphs_of(const std::string& text) {
  return Html::trusted("<p>" + support::replaced(markup_of(text), "\n\n", "</p>\n<p>") + "</p>");
}

// A line for each rule whose count the step changed.
Html rule_changes(const Results& before, const Results& after, const std::string& root) {
  if (!before.findings || !after.findings) {
    return {};
  }
  std::map<std::string, std::pair<std::size_t, std::size_t>> counts;
  for (const auto& finding : *before.findings) {
    ++counts[finding.rule].first;
  }
  for (const auto& finding : *after.findings) {
    ++counts[finding.rule].second;
  }
  return each(counts, [&](const auto& rule) {
    const auto [from, to] = rule.second;
    return when(from != to,
                html(R"(<li class="{}">{} {} → {}</li>)", to < from ? "better" : "worse",
                     rule_link(rule.first, root), from, to));
  });
}

std::string score_of(const Report& report) {
  if (report.reach != Reach::finished) {
    return "The tests did not run to their end";
  }
  const auto tests = support::counted(report.tests.size(), "test");
  const auto failures = report.tests.size() - report.passed();
  return failures == 0 ? tests + " passing" : fmt::format("{} of {} failing", failures, tests);
}

Html run_details(const Results& results, bool is_measuring) {
  const auto& [report, findings] = results;
  if (!report) {
    return when(is_measuring, html(R"(<p class="pending">{}</p>)",
                                   "This step is waiting to be built and run. Reload in a while."));
  }
  const auto count = support::counted(findings ? findings->size() : 0, "rule finding");
  const bool passes = report->reach == Reach::finished && report->passed() == report->tests.size();
  return html(R"(<details class="run{}"{}>
<summary><b>{}</b> <span class="size">{}</span></summary>
<pre tabindex="0"><samp>{}</samp></pre>
</details>)",
              passes ? "" : " failing", passes ? "" : " open", score_of(*report),
              findings ? count : "", report->output);
}

std::string figure_text(std::optional<std::size_t> value) {
  return value ? std::to_string(*value) : "not measured";
}

// A bar for each step, which leads to it. A step that was not measured gets no bar, rather than a
// zero. Nothing if no step was.
std::optional<Html> chart(const std::string& caption, const std::vector<Chapter>& chapters,
                          const std::function<std::optional<std::size_t>(const Step&)>& measure) {
  std::optional<std::size_t> highest;
  for (const auto& chapter : chapters) {
    for (const auto& step : chapter.steps) {
      highest = std::max(highest, measure(step));
    }
  }
  if (!highest) {
    return std::nullopt;
  }
  Html groups;
  for (std::size_t index = 0; index < chapters.size(); ++index) {
    const auto bars = each(chapters[index].steps, [&](const Step& step) {
      const auto value = measure(step);
      const auto percent = value.value_or(0) * 100 / std::max<std::size_t>(1, *highest);
      return html(
          R"html(<a class="{0}" href="{1}#step-{2}" tabindex="-1" title="{2}. {3} ({4})">{5}</a>)html",
          step.phase(), chapter_address(index), step.number, step.subject, figure_text(value),
          when(value.has_value(), html(R"(<i style="height: {}%"></i>)", percent)));
    });
    groups += html(R"(<div class="group" style="flex-grow: {}"><div class="bars">{}</div>
<a href="{}" title="{}">{}</a></div>)",
                   chapters[index].steps.size(), bars, chapter_address(index),
                   chapters[index].title, index + 1);
  }
  return html(R"(<figure><figcaption><b>{0}</b> {1} at the most, {2} at the end</figcaption>
<div class="chart"><div class="scale" aria-hidden="true"><span>{1}</span><span>0</span></div>{3}</div>
</figure>
)",
              caption, *highest, figure_text(measure(chapters.back().steps.back())), groups);
}

}  // namespace

std::string chapter_address(std::size_t index) {
  return fmt::format("chapter-{}.html", index + 1);
}

Book::Book(const Series& series, const Site& site, std::string folder)
    : series_{&series},
      site_{&site},
      folder_{std::move(folder)},
      preface_{series.preface()},
      chapters_{chapters_of(series.steps())},
      entries_(series.steps().size()) {
  std::vector<Revision> revisions(entries_.size());
  support::in_parallel(entries_.size(), [&](std::size_t at) {
    const auto& step = series.steps()[at];
    entries_[at] = {{}, series.after(step), series.results_of(step, Effort::none)};
    revisions[at] = revision_between(series.before(step), entries_[at].code);
  });
  const auto diffs = diffs_in(revisions);
  support::in_parallel(entries_.size(), [&](std::size_t at) {
    entries_[at].diffs = each(in_reading_order(diffs[at], series.steps()[at]), diff_listing);
  });
  write_contents();
  for (std::size_t index = 0; index < chapters_.size(); ++index) {
    write_chapter(index);
    write_files(index);
  }
}

// The contents are as long as the book, so they are written again only every few seconds.
void Book::measure(Effort effort) {
  using Clock = std::chrono::steady_clock;
  support::ProgressLine progress{"Measuring " + preface_.name, entries_.size()};
  auto contents_due = Clock::now();
  is_measuring_ = effort != Effort::none;
  for (std::size_t index = 0; index < chapters_.size(); ++index) {
    const auto& steps = chapters_[index].steps;
    support::in_parallel(is_measuring_ ? steps.size() : 0, [&](std::size_t at) {
      progress.begin(steps[at].subject);
      if (auto& results = entries_.at(steps[at].number - 1).results;
          !results.report || !results.findings) {
        results = series_->results_of(steps[at], effort);
      }
    });
    write_chapter(index);
    if (is_measuring_) {
      write_files(index);
    }
    if (is_measuring_ && Clock::now() > contents_due) {
      write_contents();
      contents_due = Clock::now() + std::chrono::seconds{5};
    }
  }
  is_measuring_ = false;
  write_contents();
}

void Book::write_contents() const {
  const auto tests = chart("Tests", chapters_, [&](const Step& step) {
    const auto& report = entry_for(step).results.report;
    return report && report->reach == Reach::finished ? std::optional{report->tests.size()}
                                                      : std::nullopt;
  });
  const auto findings = chart("Rule findings in the source", chapters_, [&](const Step& step) {
    const auto& found = entry_for(step).results.findings;
    return found ? std::optional{found->size()} : std::nullopt;
  });
  std::string notice =
      findings ? "" : "Rule findings are not charted: these steps were not checked.";
  if (is_measuring_) {
    notice = "Results appear as the steps are measured. Reload in a while.";
  } else if (std::ranges::any_of(entries_,
                                 [](const Entry& each) { return !each.results.report; })) {
    notice =
        fmt::format("This book lacks the results of its steps. '{} DIR --kata {}' builds them.",
                    support::as_typed("dojo history export"), preface_.name);
  }
  Html contents;
  for (std::size_t index = 0; index < chapters_.size(); ++index) {
    const auto steps = each(chapters_[index].steps, [&](const Step& step) {
      return html("<li value=\"{0}\">{1} <a href=\"{2}#step-{0}\">{3}</a></li>\n", step.number,
                  badge(step.phase()), chapter_address(index), step.title());
    });
    contents += html("<h3><a href=\"{}\">{}. {}</a></h3>\n<ol class=\"contents\">{}</ol>\n",
                     chapter_address(index), index + 1, chapters_[index].title, steps);
  }
  const auto questions = each(preface_.questions,
                              [](const auto& question) { return html("<li>{}</li>\n", question); });
  site_->write(
      folder_ + "index.html", preface_.title,
      html(R"(<header><p class="kicker">In {}</p><h1>{}</h1><p class="lead">{}</p>
<p><a class="button" href="chapter-1.html">Start reading</a></p></header>
{}{}
<h2>How it grew</h2>
<p>One bar is one step, and leads to it. The numbers below the bars are chapters.</p>
{}{}{}
<h2>Contents</h2>
{})",
           support::counted(entries_.size(), "step"), preface_.title, preface_.introduction,
           when(!preface_.questions.empty(), html("<h2>To talk about</h2><ul>{}</ul>", questions)),
           key_to_the_phases(series_->steps()), tests.value_or(Html{}), findings.value_or(Html{}),
           when(!notice.empty(), html(R"(<p class="notice">{}</p>)", notice)), contents));
}

Html Book::step_article(const Step& step) const {
  const auto aside_for = [](const std::string& remark) {
    return html("<aside><b>The coach asks</b><pre>{}</pre></aside>", remark);
  };
  const auto& entry = entry_for(step);
  const auto before = step.number > 1 ? entries_.at(step.number - 2).results : Results{};
  return html(R"(<article id="step-{0}">
<p class="kicker">{1} <a href="#step-{0}">Step {0}</a></p>
<h2>{2}</h2>
{3}{4}
{5}{6}
<ul class="rules">{7}</ul>
<p class="turn-to-try"><a href="step-{0}.html">Every file, as it stood</a> ·
Go on from here yourself: <code>{8}</code></p>
</article>
)",
              step.number, badge(step.phase()), step.title(), paragraphs_of(step.reason()),
              when(!step.margin_note.empty(), html("<aside><b>A note in the margin</b>{}</aside>",
                                                   paragraphs_of(step.margin_note))),
              html("{}{}", each(step.remarks, aside_for), entry.diffs),
              run_details(entry.results, is_measuring_),
              rule_changes(before, entry.results, root_from(folder_)), series_->command_for(step));
}

void Book::write_chapter(std::size_t index) const {
  const auto& [title, steps] = chapters_[index];
  const auto strip = each(steps, [](const Step& step) {
    return html(R"(<a class="{0}" href="#step-{1}" title="{2}" aria-label="{1}. {2}">{1}</a>)",
                step.phase(), step.number, step.subject);
  });
  const auto turn_to = [&](std::size_t other, const char* relation, const char* words) {
    return other >= chapters_.size()
               ? Html{}
               : html(R"(<a rel="{}" href="{}"><small>{} chapter {}</small>{}</a>)", relation,
                      chapter_address(other), words, other + 1, chapters_[other].title);
  };
  site_->write(
      folder_ + chapter_address(index), title + " · " + preface_.title,
      html(R"(<header><p class="kicker">Chapter {}</p><h1>{}</h1></header>
{}<nav class="turn" aria-label="Other chapters">{}{}</nav>)",
           index + 1, title, each(steps, [&](const Step& step) { return step_article(step); }),
           turn_to(index - 1, "prev", "Back to"), turn_to(index + 1, "next", "On to")),
      html(R"(<nav class="top" aria-label="Steps of this chapter">
<a href="index.html">Contents</a><div class="strip">{}</div></nav>)",
           strip));
}

Html Book::file_listing(const std::string& file, const Entry& entry) {
  auto findings = entry.results.findings.value_or(Findings{});
  std::erase_if(findings, [&](const Finding& finding) { return finding.file != file; });
  auto key = file + entry.code.at(file);
  for (const auto& finding : findings) {
    key += fmt::format("{} {}", finding.line, finding.message);
  }
  if (!listings_.contains(key)) {
    listings_[key] =
        html("<details{}><summary><b>{}</b> <span class=\"size\">{}</span></summary>{}</details>\n",
             is_for_tests(file) ? "" : " open", file,
             findings.empty() ? "" : support::counted(findings.size(), "finding"),
             listing(unchanged_lines_of(entry.code.at(file)), findings, root_from(folder_)));
  }
  return listings_[key];
}

void Book::write_files(std::size_t index) {
  for (const auto& step : chapters_[index].steps) {
    const auto& entry = entry_for(step);
    const auto files = only(names_in(entry.code), std::not_fn(is_in_kit));
    site_->write(fmt::format("{}step-{}.html", folder_, step.number),
                 fmt::format("Step {} · {}", step.number, preface_.title),
                 html(R"(<header><p class="kicker">{0} Every file after step {1}</p><h1>{2}</h1>
<p><a href="{3}#step-{1}">Back to the step</a></p></header>
{4})",
                      badge(step.phase()), step.number, step.title(), chapter_address(index),
                      each(files, [&](const auto& file) { return file_listing(file, entry); })));
  }
}

}  // namespace dojo
