#include "dojo/render/pager.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "dojo/render/reading.hpp"
#include "support/environment.hpp"
#include "support/keyboard.hpp"
#include "support/screen.hpp"

namespace dojo {
namespace {

enum class Turn { next, previous, next_chapter, previous_chapter, down, up, onward, back, none };

Turn turn_for(const std::string& key) {
  static const std::map<std::string, Turn> turns{
      {"n", Turn::next},          {"\033[C", Turn::next},    {"p", Turn::previous},
      {"\033[D", Turn::previous}, {"]", Turn::next_chapter}, {"[", Turn::previous_chapter},
      {"j", Turn::down},          {"\033[B", Turn::down},    {"k", Turn::up},
      {"\033[A", Turn::up},       {" ", Turn::onward},       {"\033[6~", Turn::onward},
      {"\n", Turn::onward},       {"b", Turn::back},         {"\033[5~", Turn::back}};
  return turns.contains(key) ? turns.at(key) : Turn::none;
}

Bookmark chapter_after(Bookmark at, const std::vector<Step>& steps) {
  for (const auto& chapter : chapters_of(steps)) {
    if (chapter.steps.front().number > at.step) {
      return {chapter.steps.front().number};
    }
  }
  return at;
}

Bookmark chapter_before(Bookmark at, const std::vector<Step>& steps) {
  Bookmark found;
  for (const auto& chapter : chapters_of(steps)) {
    if (chapter.steps.front().number < at.step) {
      found = {chapter.steps.front().number};
    }
  }
  return found;
}

// The terminal's second screen, so that what was on the first is there again afterwards.
class Screen {
 public:
  Screen() { send("\033[?1049h"); }
  Screen(const Screen&) = delete;
  Screen(Screen&&) = delete;
  Screen& operator=(const Screen&) = delete;
  Screen& operator=(Screen&&) = delete;
  ~Screen() { send("\033[?1049l"); }

  // It is asked often, so that a change of the window's size shows at once.
  View draw(const TerminalText& page, Bookmark at) {
    const auto [width, height] = support::screen_size().value_or(support::ScreenSize{});
    auto rows = wrapped(page, width);
    const View view{rows.size(), height - 1};
    const auto last = std::min(at.row + view.screen_rows, view.page_rows);
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(std::min(at.row, last)));
    rows.resize(view.screen_rows);
    const auto status =
        fmt::format("step {} ({})  q quit  space more  n/p step  ]/[ chapter  j/k scroll", at.step,
                    last < view.page_rows ? "more" : "end");
    show(rendered(rows) + support::styled(support::Style::bold, rows_of(status, width - 1)[0]));
    return view;
  }

 private:
  static void send(const char* text) {
    std::fputs(text, stdout);
    std::fflush(stdout);
  }

  void show(const std::string& frame) {
    if (frame != shown_) {
      shown_ = frame;
      send((support::clear_screen + frame).c_str());
    }
  }

  std::string shown_;
};

}  // namespace

Bookmark after_key(const std::string& key, Bookmark at, View view, const std::vector<Step>& steps) {
  const auto lowest = view.page_rows - std::min(view.page_rows, view.screen_rows);
  const auto next = at.step < steps.size() ? Bookmark{at.step + 1} : at;
  switch (turn_for(key)) {
    case Turn::next:
      return next;
    case Turn::previous:
      return at.step > 1 ? Bookmark{at.step - 1} : at;
    case Turn::next_chapter:
      return chapter_after(at, steps);
    case Turn::previous_chapter:
      return chapter_before(at, steps);
    case Turn::down:
      return {at.step, std::min(at.row + 1, lowest)};
    case Turn::up:
      return {at.step, at.row - std::min<std::size_t>(at.row, 1)};
    case Turn::onward:
      return at.row < lowest ? Bookmark{at.step, std::min(at.row + view.screen_rows, lowest)}
                             : next;
    case Turn::back:
      return {at.step, at.row - std::min(at.row, view.screen_rows)};
    case Turn::none:
      break;
  }
  return at;
}

bool can_page() {
  return support::is_interactive() && support::environment("TERM") != "dumb";
}

void page_through(const Series& series, const Step& first) {
  const support::Keyboard keyboard;
  Screen screen;
  std::map<std::size_t, TerminalText> pages;
  Bookmark at{first.number};
  for (std::string key; key != "q";) {
    if (!pages.contains(at.step)) {
      pages[at.step] = step_page(series, series.steps().at(at.step - 1));
    }
    const auto view = screen.draw(pages[at.step], at);
    key = keyboard.next_key(std::chrono::milliseconds{250}).value_or("");
    at = after_key(key, at, view, series.steps());
  }
}

}  // namespace dojo
