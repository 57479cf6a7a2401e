#include "checker/rules/rules.hpp"

namespace calisthenics {
namespace {

void check_two_fields(const Node& node, Inspection& inspection) {
  std::size_t count = 0;
  for (const auto& field : fields_of(node)) {
    count +=
        is_pair_or_tuple(field.type) ? template_arguments_of(underlying(field.type)).size() : 1;
  }
  if (const auto limit = inspection.thresholds.fields; count > limit) {
    inspection.report_on(node, over_limit(count, "fields", limit));
  }
}

}  // namespace

constexpr Rule two_fields{
    .id = "two-fields",
    .summary = "At most two fields in a class",
    .advice = "Find the fields that are used together, and make them a class.",
    .reason =
        "Of three fields, two are usually used together more than with the third. That pair is a "
        "concept with no name yet. Give it a class, and the code that uses it can move there too.",
    .before = R"(
class Guest {};
class Date {};

class Booking {
  Guest guest_;
  Date arrival_;
  Date departure_;
};
)",
    .after = R"(
class Guest {};
class Date {};

class Stay {
  Date arrival_;
  Date departure_;
};

class Booking {
  Guest guest_;
  Stay stay_;
};
)",
    .when_to_break =
        "When the parts are equally related, such as red, green and blue, so that no pair of them "
        "means anything.",
    .check = check_two_fields,
};

}  // namespace calisthenics
