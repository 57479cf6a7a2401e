#include <algorithm>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

void check_primitive_fields(const Node& node, Inspection& inspection) {
  const auto fields = fields_of(node);
  const auto primitive = std::ranges::find_if(fields, is_primitive, &Field::type);
  if (fields.size() > 1 && primitive != fields.end()) {
    inspection.report_on(node,
                         " keeps the primitive '" + primitive->name + "' beside other fields");
  }
}

void check_primitives_in_signature(const Node& function, Inspection& inspection) {
  if (const auto type = function.result_type(); is_primitive(type) && !is_bool(type)) {
    inspection.report_on(function, " returns the primitive " + quoted_type(type));
  }
  for (const auto* parameter : parameters_of(function)) {
    if (const auto type = parameter->written_type(); is_primitive(type)) {
      inspection.report(parameter->spot(),
                        quoted_name(function.cursor) + " takes the primitive " + quoted_type(type));
    }
  }
}

void check_wrap_primitives(const Node& node, Inspection& inspection) {
  check_primitive_fields(node, inspection);
  if (introduces_function(node) && has_judged_signature(node)) {
    check_primitives_in_signature(node, inspection);
  }
}

}  // namespace

bool has_judged_signature(const Node& function) {
  return is_exposed(function) &&
         (!is_constructor(function.cursor) || parameters_of(function).size() != 1);
}

constexpr Rule wrap_primitives{
    .id = "wrap-primitives",
    .summary = "Wrap every primitive and string",
    .advice = "Give the value a type of its own, and move the code that works on it there.",
    .reason =
        "An int does not say what it counts, so the compiler accepts any other int in its place. "
        "With a type of its own, that mistake is a compile error, and the rules about the value "
        "are in one place.",
    .before = R"(
void book(int row, int seat);
)",
    .after = R"(
class Row {
 public:
  explicit Row(int number) : number_{number} {}

 private:
  int number_;
};

enum class Seat { window, aisle };

void book(Row row, Seat seat);
)",
    .when_to_break =
        "Where numbers and text enter or leave the program, and in general arithmetic, where a "
        "number has no other meaning.",
    .check = check_wrap_primitives,
    .notice_trick = notice_hidden_primitive,
};

}  // namespace calisthenics
