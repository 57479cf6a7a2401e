#include "dojo/history/book.hpp"

#include "dojo/history/findings.hpp"
#include "dojo/history/progress.hpp"

namespace dojo::history {

Book compile_book(const Series& series, const Compiler& compiler,
                  const std::optional<std::filesystem::path>& checker) {
  const auto judge = checker ? std::optional{Checker{*checker}} : std::nullopt;
  Book book{.kata = series.name(), .chapters = chapters_of(series.steps())};
  Progress progress{"Measuring", series.steps().size()};
  for (const auto& step : series.steps()) {
    progress.begin(step.subject);
    const auto code = series.code_at(step.commit);
    book.entries.push_back({step, diffs_of(series, step), replay(code, compiler),
                            judge ? judge->findings_in(code) : std::nullopt});
  }
  return book;
}

}  // namespace dojo::history
