#include "checker/rules/rules.hpp"

namespace calisthenics {
namespace {

void check_first_class_collections(const Node& node, Inspection& inspection) {
  check_fields(node, is_collection, "collection", inspection);
  if (introduces_function(node) && is_exposed(node) && !is_constructor(node.cursor)) {
    check_signature(node, is_collection, "bare collection", inspection);
  }
}

}  // namespace

constexpr Rule first_class_collections{
    .id = "first-class-collections",
    .summary = "A collection has a class to itself",
    .advice = "Wrap the collection in a class that holds nothing else, and move its loops there.",
    .reason =
        "Without a class of its own, a collection is searched and filtered in many places. A class "
        "keeps that code together, gives it names, and can change the container without changing "
        "its callers.",
    .before = R"(
#include <set>

enum class Guest {};

bool is_invited(const std::set<Guest>& guests, Guest guest);
)",
    .after = R"(
#include <set>

enum class Guest {};

class GuestList {
 public:
  bool includes(Guest guest) const { return guests_.contains(guest); }

 private:
  std::set<Guest> guests_;
};
)",
    .when_to_break =
        "In a general algorithm, or where the wrapper would only repeat the container's interface.",
    .check = check_first_class_collections,
};

}  // namespace calisthenics
