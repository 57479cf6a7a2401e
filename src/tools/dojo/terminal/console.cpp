#include "dojo/terminal/console.hpp"

#include <chrono>
#include <iostream>
#include <thread>

#include "support/interruption.hpp"

namespace dojo {

Console::Console() {
  if (support::is_interactive()) {
    keyboard_.emplace();
  }
}

std::string Console::next_key() const {
  constexpr std::chrono::milliseconds moment{20};
  if (keyboard_) {
    return support::lower_case(keyboard_->next_key(moment).value_or(""));
  }
  std::this_thread::sleep_for(moment);
  support::throw_if_interrupted();
  return "";
}

void Console::show(const std::string& page) const {
  std::cout << (keyboard_ ? support::clear_screen : "\n") << page << std::flush;
}

void Console::mention(const std::string& remark) const {
  if (keyboard_) {
    std::cout << remark << '\n' << std::flush;
  }
}

}  // namespace dojo
