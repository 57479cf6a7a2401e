#include "dojo/render/html.hpp"

namespace dojo {

std::string markup_of(std::string_view text) {
  auto escaped = support::replaced(support::printable(text), "&", "&amp;");
  escaped = support::replaced(support::replaced(escaped, "<", "&lt;"), ">", "&gt;");
  return support::replaced(escaped, "\"", "&quot;");
}

}  // namespace dojo
