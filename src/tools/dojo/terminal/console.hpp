#pragma once

#include "dojo/bench/basics.hpp"
#include "support/keyboard.hpp"

namespace dojo {

// A terminal's keys and screen, or a plain stream when there is no terminal.
class Console {
 public:
  Console();

  bool has_keys() const { return keyboard_.has_value(); }

  // Waits a moment. Answers with a key in lower case, or with nothing.
  std::string next_key() const;

  void show(const std::string& page) const;

  // A passing remark below the page. A plain stream is spared it.
  void mention(const std::string& remark) const;

 private:
  std::optional<support::Keyboard> keyboard_;
};

}  // namespace dojo
