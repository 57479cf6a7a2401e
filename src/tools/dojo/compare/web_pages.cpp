#include <cmath>

#include "dojo/compare/views.hpp"
#include "dojo/render/listing.hpp"

namespace dojo {
namespace {

using All = std::vector<Measures>;

// Past this ratio a linear scale would draw the smaller figures as hairlines.
constexpr double widest_linear_range = 30;

// Designs with equal figures keep their order, and those with none come last.
All lowest_first(const All& all, const Column& column) {
  const auto key = [&](const Measures& one) {
    return column.figure_of(one).value.value_or(HUGE_VAL);
  };
  All sorted;
  for (const auto& design : all) {
    sorted.insert(std::ranges::upper_bound(sorted, key(design), {}, key), design);
  }
  return sorted;
}

Html chart_of(const Column& column, const All& all, bool is_ranked) {
  double lowest = HUGE_VAL;
  double highest = 0;
  for (const auto& design : all) {
    if (const auto value = column.figure_of(design).value.value_or(0); value > 0) {
      lowest = std::min(lowest, value);
      highest = std::max(highest, value);
    }
  }
  const bool is_logarithmic = highest > widest_linear_range * lowest;
  const auto share_of = [&](double value) {
    return is_logarithmic ? std::log(2 * value / lowest) / std::log(2 * highest / lowest)
                          : value / highest;
  };
  const auto rows = each(is_ranked ? lowest_first(all, column) : all, [&](const Measures& design) {
    const auto [text, value] = column.figure_of(design);
    return html(
        R"(<tr><th scope="row">{}</th><td class="bar"><i style="width: {}%"></i></td><td>{}</td></tr>
)",
        design.name, fmt::format("{:.1f}", value > 0.0 ? 100 * share_of(value.value_or(0)) : 0.0),
        text);
  });
  return html("<table><caption><b>{}</b><small>{}{}</small></caption>\n{}</table>\n", column.title,
              column.explanation,
              is_logarithmic ? " Logarithmic scale: each tenfold gap is equally long." : "", rows);
}

// A design that fails the contract is not the best at anything.
Html conclusion_on(const Column& column, All all) {
  std::erase_if(all, [&](const Measures& design) {
    return !design.contract.is_done() || !column.figure_of(design).value;
  });
  if (column.best.empty() || all.empty()) {
    return {};
  }
  all = lowest_first(all, column);
  const auto best = column.figure_of(all.front());
  const auto worst = column.figure_of(all.back());
  const auto other_end =
      fmt::format(" At the other end is {} ({}{}).", all.back().name, worst.text, column.unit);
  std::erase_if(all,
                [&](const auto& design) { return column.figure_of(design).value != best.value; });
  return html("<li>{}: <b>{}</b> ({}{}).{}</li>\n", column.best, joined(names_of(all), ", "),
              best.text, column.unit, worst.value == best.value ? "" : other_end);
}

Html entry_for(const Measures& measures) {
  const auto& contract = measures.contract;
  const auto remarks =
      each(measures.remarks, [](const auto& text) { return html(" <i>{}</i>", text); });
  const auto outcome = contract.is_done()
                           ? html(R"(<span class="badge green">passes{}</span>)",
                                  measures.pace ? ", " + measures.pace->extent : "")
                           : html(R"(<span class="badge red">fails the contract</span>
<details class="failing" open><summary><b>{}: {}</b></summary><pre tabindex="0"><samp>{}</samp></pre></details>)",
                                  label_of(contract.result), contract.summary, contract.detail);
  return html("<dt>{}</dt><dd>{}. {}{}</dd>\n", measures.name, measures.summary, outcome, remarks);
}

Html side_on(const std::string& concern, const Design& design) {
  std::vector<Excerpt> excerpts;
  std::string trouble = instead_of_excerpts_on(concern);
  try {
    excerpts = excerpts_on(concern, design);
  } catch (const support::Error& error) {
    trouble = error.what();
  }
  const auto code = each(excerpts, [](const Excerpt& excerpt) {
    return html("<details open><summary>{}</summary>{}</details>\n", excerpt.place,
                listing(excerpt.lines));
  });
  return html("<section data-design=\"{0}\"><h4>{0}</h4>{1}</section>\n", design.name,
              excerpts.empty() ? html("<p>{}</p>", trouble) : code);
}

Html code_of(const std::vector<Design>& designs) {
  return each(topics, [&](const char* concern) {
    return html("<h3>{}</h3>\n<div class=\"sides\">{}</div>\n", title_of(concern),
                each(designs, [&](const Design& design) { return side_on(concern, design); }));
  });
}

Html picker(const char* label, const std::vector<Design>& designs, const Design& chosen) {
  const auto options = each(designs, [&](const Design& design) {
    return html("<option value=\"{0}\"{1}>{0}</option>", design.name,
                &design == &chosen ? " selected" : "");
  });
  return html("<label>{}<select autocomplete=\"off\">{}</select></label>", label, options);
}

Html reading_of(const std::vector<Design>& designs, const Books& books) {
  const auto links = each(designs, [&](const Design& design) {
    return html(R"(<p data-design="{}">{}</p>)", design.name,
                books.contains(design.name)
                    ? html(R"(<a href="{}">How {} came to be, step by step</a>)",
                           books.at(design.name), design.name)
                    : html("{}.", design.summary));
  });
  return html(R"(<section id="code"><h2>Read two side by side</h2>
<div class="pickers">{}{}</div>
<div class="sides">{}</div>
{}</section>)",
              picker("On the left", designs, designs.front()),
              picker("On the right", designs, designs.back()), links, code_of(designs));
}

Html figures_of(const All& all, bool is_ranked) {
  if (all.empty()) {
    return html(
        R"(<p class="notice">The designs are waiting to be measured. Reload in a while.</p>)");
  }
  Html conclusions;
  Html charts;
  for (const auto& table : all_tables()) {
    conclusions +=
        each(table.columns, [&](const Column& column) { return conclusion_on(column, all); });
    charts += html("<h2>{}</h2>\n<p>{}</p>\n<div class=\"charts\">{}</div>\n", table.title,
                   table.note, each(table.columns, [&](const Column& column) {
                     return when(!column.title.empty(), chart_of(column, all, is_ranked));
                   }));
  }
  return html(R"(<dl class="designs">{}</dl>
{}
{}<p class="pending">{}A dash stands for a figure that was not measured. Times come last:
reload for them. They hold for the machine that made this page.</p>)",
              each(all, entry_for),
              when(is_ranked, html("<h2>What the figures say</h2><ul>{}</ul>", conclusions)),
              charts, is_ranked ? "The lowest figure comes first. " : "");
}

}  // namespace

// The pairs of a room, with none of our designs among them, are not ranked.
Html comparison_content(const std::vector<Design>& designs, const All& all, const Books& books) {
  const bool is_ranked = designs.empty() || std::ranges::any_of(designs, &Design::is_ours);
  return html(R"(<header><p class="kicker">The Game of Life</p><h1>{}</h1>
<p class="lead">The same tests, and the price of each design. There is no overall score: which price
matters depends on what you are building. You can also <a href="#code">read two side by side</a>.</p></header>
{}{})",
              comparison_title, figures_of(all, is_ranked),
              designs.empty() ? Html{} : reading_of(designs, books));
}

Html pair_content(const Design& left, const Design& right) {
  for (const auto* concern : topics) {
    excerpts_on(concern, left);
    excerpts_on(concern, right);
  }
  return html("<header><h1>{} beside {}</h1></header>\n{}", left.name, right.name,
              code_of({left, right}));
}

}  // namespace dojo
