#pragma once

#include <utility>

#include "support/error.hpp"

namespace room {

// Why a request is refused, with its HTTP status. Any other Error is a 400.
class Refusal : public support::Error {
 public:
  template <typename... Values>
  Refusal(int status, fmt::format_string<Values...> format, Values&&... values)
      : support::Error{format, std::forward<Values>(values)...}, status_{status} {}

  int status() const { return status_; }

 private:
  int status_;
};

}  // namespace room
