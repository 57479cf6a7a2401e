#include "dojo/compare/page.hpp"
#include "support/error.hpp"

// Takes the place of page.cpp in a build without its template library.
namespace dojo::compare {

void require_pages() {
  throw support::Error{
      "this dojo was built without '--format html'. Install Kainjow Mustache (on Debian, "
      "libkainjow-mustache-dev), run 'cmake --preset default' and try again."};
}

std::string as_page(const std::vector<Measures>& /*all*/) {
  require_pages();
  return "";
}

std::string as_page(const Design& /*left*/, const Design& /*right*/) {
  require_pages();
  return "";
}

}  // namespace dojo::compare
