#include "dojo/compare/page.hpp"

#include <kainjow/mustache.hpp>

#include <algorithm>

#include "dojo/compare/excerpts.hpp"
#include "dojo/compare/tables.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

// No HTML is put together here. Every text goes through a template's {{tag}}, which escapes it.
namespace dojo::compare {
namespace {

using kainjow::mustache::data;
using kainjow::mustache::list;
using kainjow::mustache::object;

list describe_bars(const Column& column, const std::vector<Measures>& all) {
  const auto highest = std::ranges::max(column.figures, {}, &Figure::value).value.value_or(0);
  list bars;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const auto& [text, value] = column.figures[index];
    const auto share = highest > 0 ? value.value_or(0) / highest : 0;
    bars.emplace_back(object{{"name", all[index].name},
                             {"text", text},
                             {"has_bar", share > 0},
                             {"percent", fmt::format("{:.1f}", 100 * share)}});
  }
  return bars;
}

object describe_table(const Table& table, const std::vector<Measures>& all) {
  list charts;
  for (const auto& column : table.columns) {
    if (!column.title.empty()) {
      charts.emplace_back(object{{"caption", column.title}, {"bars", describe_bars(column, all)}});
    }
  }
  return {{"heading", table.title}, {"note", table.note}, {"charts", charts}};
}

object describe_design(const Measures& measures) {
  const auto& [result, cause, detail] = measures.contract;
  return {{"name", measures.name},
          {"summary", measures.summary},
          {"passes", measures.contract.is_done()},
          {"is_bounded", measures.pace && measures.pace->is_bounded},
          {"cause", fmt::format("{}: {}", label_of(result), cause)},
          {"detail", detail}};
}

object describe_excerpt(const Excerpt& excerpt) {
  constexpr std::array inks{"plain", "keyword", "literal", "comment"};
  list lines;
  for (const auto& line : highlighted(excerpt)) {
    list spans;
    for (const auto& span : line) {
      spans.emplace_back(
          object{{"text", span.text}, {"ink", inks.at(static_cast<std::size_t>(span.ink))}});
    }
    const auto indent =
        line.empty() ? 0 : std::min(line[0].text.find_first_not_of(' '), line[0].text.size());
    lines.emplace_back(object{{"spans", spans}, {"indent", std::to_string(indent)}});
  }
  return {{"place", excerpt.place}, {"lines", lines}};
}

object describe_side(const std::string& concern, const Design& design) {
  list excerpts;
  std::ranges::transform(excerpts_on(concern, design), std::back_inserter(excerpts),
                         describe_excerpt);
  return {{"name", design.name}, {"excerpts", excerpts}, {"nothing_named", nothing_named}};
}

std::string render(data content) {
  const auto folder = project_folder() / "src/tools/dojo";
  content.set("style", support::read_file(folder / "history/templates/style.css") +
                           support::read_file(folder / "compare/templates/style.css"));
  kainjow::mustache::mustache page{support::read_file(folder / "compare/templates/page.mustache")};
  kainjow::mustache::context<std::string> context;
  context.push(&content);
  auto html = page.render(context);
  if (!page.is_valid()) {
    throw support::Error{"the page's template is broken: {}", page.error_message()};
  }
  return html;
}

}  // namespace

void require_pages() {}

std::string as_page(const std::vector<Measures>& all) {
  list designs;
  std::ranges::transform(all, std::back_inserter(designs), describe_design);
  list tables;
  for (const auto& table : tables_of(all)) {
    tables.emplace_back(describe_table(table, all));
  }
  return render(object{{"title", "One game, several designs"},
                       {"measures", object{{"designs", designs}, {"tables", tables}}}});
}

std::string as_page(const Design& left, const Design& right) {
  list described;
  for (const auto* concern : concerns) {
    described.emplace_back(
        object{{"heading", title_of(concern)},
               {"sides", list{describe_side(concern, left), describe_side(concern, right)}}});
  }
  return render(object{{"title", left.name + " beside " + right.name}, {"concerns", described}});
}

}  // namespace dojo::compare
