#include "dojo/render/listing.hpp"

#include "dojo/render/highlight.hpp"
#include "dojo/render/lessons.hpp"

namespace dojo {
namespace {

constexpr std::size_t longest_open_diff = 100;
constexpr std::size_t deepest_indent = 12;

Html span_markup(const Span& span) {
  constexpr std::array inks{"plain", "keyword", "literal", "comment"};
  if (span.ink == Ink::plain && !span.is_changed) {
    return html("{}", span.text);
  }
  return html(R"(<span class="{}{}">{}</span>)", inks.at(static_cast<std::size_t>(span.ink)),
              span.is_changed ? " changed" : "", span.text);
}

// On a narrow screen code is wrapped under its own indentation, but a picture of cells is not.
Html line_markup(const DiffLine& line, const Spans& spans) {
  const auto indent =
      std::min({line.text.find_first_not_of(' '), line.text.size(), deepest_indent});
  const bool is_picture = line.text.find_first_not_of(" .O") == std::string::npos;
  return html("<span data-mark=\"{}\" data-line=\"{}\" style=\"--indent: {}ch\"{}>{}\n</span>",
              std::string{static_cast<char>(line.mark)},
              line.number == 0 ? "" : std::to_string(line.number), indent,
              when(is_picture, html(R"( class="picture")")), each(spans, span_markup));
}

}  // namespace

Html listing(const std::vector<DiffLine>& lines, const Findings& findings,
             const std::string& root) {
  const auto spans = highlighted(lines);
  Html body;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    body += line_markup(lines[at], spans[at]);
    for (const auto& finding : findings) {
      if (finding.line == lines[at].number) {
        body += html(R"(<span class="finding">{} {}</span>)", rule_link(finding.rule, root),
                     finding.message);
      }
    }
  }
  return html(R"(<pre tabindex="0"><code>{}</code></pre>)", body);
}

Html diff_listing(const FileDiff& diff) {
  return html(R"(<details class="diff"{}>
<summary><b>{}</b> {} <span class="size">+{} −{}</span></summary>
{}
</details>
)",
              diff.lines.size() <= longest_open_diff && diff.note != "deleted" ? " open" : "",
              diff.file, diff.note, diff.count(Mark::added), diff.count(Mark::removed),
              listing(diff.lines));
}

Html rule_link(const std::string& rule, const std::string& root) {
  static const auto lessons = lesson_names();
  return !is_among(lessons, rule) ? html("{}", rule)
                                  : html(R"(<a href="{0}lessons/{1}.html">{1}</a>)", root, rule);
}

}  // namespace dojo
