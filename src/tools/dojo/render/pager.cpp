#include <iostream>

#include "dojo/render/terminal_text.hpp"
#include "support/keyboard.hpp"
#include "support/screen.hpp"

namespace dojo {
namespace {

// The nearest starts of chapters, before and after.
std::pair<Bookmark, Bookmark> chapters_around(Bookmark at, const std::vector<Step>& steps) {
  Bookmark before;
  for (const auto& chapter : chapters_of(steps)) {
    const Bookmark start{chapter.steps.front().number};
    if (start.step > at.step) {
      return {before, start};
    }
    before = start.step < at.step ? start : before;
  }
  return {before, at};
}

std::string frame_of(TerminalText rows, Bookmark at, View view, std::size_t width) {
  const auto last = std::min(at.row + view.screen_rows, view.page_rows);
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(std::min(at.row, last)));
  rows.resize(view.screen_rows);
  const auto status =
      fmt::format("step {} ({})  q quit  space more  n/p step  ]/[ chapter  j/k scroll", at.step,
                  last < view.page_rows ? "more" : "end");
  return rendered(rows) + support::styled(support::Style::bold, rows_of(status, width - 1)[0]);
}

}  // namespace

Bookmark after_key(const std::string& key, Bookmark at, View view, const std::vector<Step>& steps) {
  const auto lowest = view.page_rows - std::min(view.page_rows, view.screen_rows);
  const auto next = at.step < steps.size() ? Bookmark{at.step + 1} : at;
  const auto [chapter_before, chapter_after] = chapters_around(at, steps);
  const std::vector<std::pair<Words, Bookmark>> turns{
      {{"n", "\033[C"}, next},
      {{"p", "\033[D"}, at.step > 1 ? Bookmark{at.step - 1} : at},
      {{"]"}, chapter_after},
      {{"["}, chapter_before},
      {{"j", "\033[B"}, {at.step, std::min(at.row + 1, lowest)}},
      {{"k", "\033[A"}, {at.step, at.row - std::min<std::size_t>(at.row, 1)}},
      {{" ", "\033[6~", "\n"},
       at.row < lowest ? Bookmark{at.step, std::min(at.row + view.screen_rows, lowest)} : next},
      {{"b", "\033[5~"}, {at.step, at.row - std::min(at.row, view.screen_rows)}}};
  for (const auto& [keys, place] : turns) {
    if (is_among(keys, key)) {
      return place;
    }
  }
  return at;
}

bool try_to_page(const Series& series, const Step& first) {
  if (!support::is_interactive() || support::environment("TERM") == "dumb") {
    return false;
  }
  const support::Keyboard keyboard;
  // The terminal's second screen, so that what was on the first is there again afterwards.
  std::cout << "\033[?1049h";
  const auto leave_it = at_the_end([] { std::cout << "\033[?1049l" << std::flush; });
  std::string shown;
  std::map<std::size_t, TerminalText> pages;
  Bookmark at{first.number};
  for (std::string key; key != "q";) {
    if (!pages.contains(at.step)) {
      pages[at.step] = step_page(series, series.steps().at(at.step - 1));
    }
    const auto [width, height] = support::screen_size().value_or(support::ScreenSize{});
    const auto rows = wrapped(pages[at.step], width);
    const View view{rows.size(), height - 1};
    if (const auto frame = frame_of(rows, at, view, width); frame != shown) {
      shown = frame;
      std::cout << support::clear_screen << frame << std::flush;
    }
    key = keyboard.next_key(std::chrono::milliseconds{250}).value_or("");
    at = key.empty() ? at : after_key(key, at, view, series.steps());
  }
  return true;
}

}  // namespace dojo
