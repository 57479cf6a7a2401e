#include "dojo/history/site.hpp"
#include "support/error.hpp"

// Takes the place of site.cpp in a build without its template library.
namespace dojo::history {

void require_room_for_site(const std::filesystem::path& /*folder*/) {
  throw support::Error{
      "this dojo was built without 'history export'. Install Kainjow Mustache (on Debian, "
      "libkainjow-mustache-dev), run 'cmake --preset default' and try again."};
}

void write_site(const Book& /*book*/, const std::filesystem::path& folder) {
  require_room_for_site(folder);
}

}  // namespace dojo::history
