#pragma once

#include <concepts>

#include "dojo/bench/basics.hpp"

namespace dojo {

// Markup that is safe to show. Text becomes Html only by being escaped.
class Html {
 public:
  Html() = default;

  // Only for what we wrote ourselves.
  static Html trusted(std::string markup) { return Html{std::move(markup)}; }

  const std::string& markup() const { return markup_; }

  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }

 private:
  explicit Html(std::string markup) : markup_{std::move(markup)} {}

  std::string markup_;
};

inline std::string markup_of(std::string_view text) {
  auto escaped = support::replaced(support::printable(text), "&", "&amp;");
  escaped = support::replaced(support::replaced(escaped, "<", "&lt;"), ">", "&gt;");
  return support::replaced(escaped, "\"", "&quot;");
}

inline std::string markup_of(const Html& html) {
  return html.markup();
}

std::string markup_of(std::integral auto number) {
  return std::to_string(number);
}

// Fills each {} of a template with a value, which is escaped unless it is Html already.
template <typename... Values>
Html html(fmt::format_string<decltype(markup_of(std::declval<const Values&>()))...> pattern,
          const Values&... values) {
  return Html::trusted(fmt::format(pattern, markup_of(values)...));
}

inline Html when(bool condition, const Html& content) {
  return condition ? content : Html{};
}

}  // namespace dojo
