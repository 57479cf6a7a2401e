#include <algorithm>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

// A macro such as MOCK_METHOD reaches a plain type through templates, which mean nothing to its
// user.
std::string quoted_type(CXType type) {
  const auto written = take(clang_getTypeSpelling(type));
  const auto plain = take(clang_getTypeSpelling(clang_getCanonicalType(type)));
  const bool is_roundabout = written.find("typename ") != std::string::npos &&
                             plain.find("type-parameter-") == std::string::npos;
  return "'" + (is_roundabout ? plain : written) + "'";
}

void check_wrap_primitives(const Node& node, Inspection& inspection) {
  check_fields(node, is_primitive, "primitive", inspection);
  if (introduces_function(node) && has_judged_signature(node)) {
    check_signature(node, is_primitive, "primitive", inspection);
  }
}

}  // namespace

void check_fields(const Node& node, TypeTest is_bare, const char* noun, Inspection& inspection) {
  const auto fields = fields_of(node);
  const auto field = std::ranges::find_if(fields, is_bare, &Field::type);
  if (fields.size() > 1 && field != fields.end()) {
    inspection.report_on(
        node, std::string{" keeps the "} + noun + " '" + field->name + "' beside other fields");
  }
}

void check_signature(const Node& node, TypeTest is_bare, const char* noun, Inspection& inspection) {
  if (const auto type = node.result_type(); is_bare(type) && !is_bool(type)) {
    inspection.report_on(node, std::string{" returns the "} + noun + " " + quoted_type(type));
  }
  for (const auto* parameter : parameters_of(node)) {
    if (const auto type = parameter->written_type(); is_bare(type)) {
      inspection.report(parameter->spot(),
                        quoted_name(node.cursor) + " takes the " + noun + " " + quoted_type(type));
    }
  }
}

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
