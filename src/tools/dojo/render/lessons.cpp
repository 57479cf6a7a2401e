#include "dojo/render/lessons.hpp"

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>

#include <cstdlib>
#include <mutex>

#include "dojo/render/highlight.hpp"
#include "dojo/render/listing.hpp"

// From cmark-gfm-core-extensions.h, which on conda-forge includes a header that is not installed.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

namespace dojo {
namespace {

void adapt_to_the_site(cmark_node* node) {
  for (auto* child = cmark_node_first_child(node); child != nullptr;) {
    adapt_to_the_site(std::exchange(child, cmark_node_next(child)));
  }
  if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) {
    auto* const coloured = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
    const auto code = listing(unchanged_lines_of(cmark_node_get_literal(node)));
    cmark_node_set_on_enter(coloured, code.markup().c_str());
    cmark_node_replace(node, coloured);
    cmark_node_free(node);
  } else if (cmark_node_get_type(node) == CMARK_NODE_LINK) {
    const std::string address = cmark_node_get_url(node);
    if (!support::contains(address, ":")) {
      cmark_node_set_url(node, support::replaced(address, ".md", ".html").c_str());
    }
  }
}

}  // namespace

// By default cmark leaves out raw HTML and unsafe links.
Html from_markdown(const std::string& text) {
  static std::once_flag registered;
  std::call_once(registered, cmark_gfm_core_extensions_ensure_registered);
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser{
      cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free};
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), text.data(), text.size());
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> tree{
      cmark_parser_finish(parser.get()), cmark_node_free};
  adapt_to_the_site(tree.get());
  const std::unique_ptr<char, void (*)(void*)> markup{
      cmark_render_html(tree.get(), CMARK_OPT_DEFAULT, nullptr), std::free};
  return Html::trusted(markup.get());
}

Words lesson_names() {
  const auto files = only(support::files_under(katas_folder() / "lessons"), [](const auto& file) {
    return file.extension() == ".md" && !file.has_parent_path() && file != "README.md";
  });
  return mapped(files, [](const fs::path& file) { return file.stem().string(); });
}

std::string lesson_named(const std::string& name) {
  if (const auto names = lesson_names(); !is_among(names, name)) {
    throw support::Error{"there is no lesson called '{}'; '{}' names them.{}", name,
                         support::as_typed("dojo lesson"), support::suggestion(name, names)};
  }
  return support::read_file(katas_folder() / "lessons" / (name + ".md"));
}

std::string title_of_lesson(const std::string& name) {
  const auto text = lesson_named(name);
  return support::replaced(text.substr(0, text.find('\n')), "# ", "");
}

void write_lessons(const Site& site) {
  Html contents;
  for (const auto& name : lesson_names()) {
    site.write("lessons/" + name + ".html", title_of_lesson(name),
               html(R"(<div class="lesson">{}</div>)", from_markdown(lesson_named(name))));
    contents += html("<li><a href=\"{}.html\">{}</a></li>\n", name, title_of_lesson(name));
  }
  site.write(lessons_address, "Lessons",
             html(R"(<header><h1>Lessons</h1>
<p class="lead">One idea on each page. Show it before the exercise, or print it as a handout.</p>
</header>
<ul class="lessons">{}</ul>)",
                  contents));
}

}  // namespace dojo
