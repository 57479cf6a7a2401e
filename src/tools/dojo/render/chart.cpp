#include "dojo/render/book.hpp"

namespace dojo {
namespace {

std::string figure_text(std::optional<std::size_t> value) {
  return value ? std::to_string(*value) : "not measured";
}

}  // namespace

std::string chapter_address(std::size_t index) {
  return fmt::format("chapter-{}.html", index + 1);
}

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

}  // namespace dojo
