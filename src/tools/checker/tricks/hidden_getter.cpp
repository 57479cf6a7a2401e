#include <utility>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

// From where, and to where. Empty unless the function's one deed is an assignment that always
// happens.
std::pair<Origin, Origin> handover_in(const Node& body, const Index& index) {
  const auto deeds = deeds_of(body);
  if (deeds.size() != 1 || deeds.front()->parent != &body) {
    return {};
  }
  const auto& assignment = bare(*deeds.front());
  if (operator_of(assignment) != "=") {
    return {};
  }
  return {origin_of(assignment.last(), index), origin_of(assignment.first(), index)};
}

bool is_a_parameter(const Origin& origin) {
  return origin.starts_with('#') && !is_a_field(origin);
}

}  // namespace

void notice_hidden_getter(const Node& node, const Index& index, Inspection& inspection) {
  const auto* body = body_of(node);
  if (body == nullptr || !is_exposed(node) || is_constructor_or_destructor(node.cursor) ||
      is_plain_accessor(*body)) {
    return;
  }
  const auto [from, to] = handover_in(*body, index);
  const auto given = is_a_parameter(to) ? from : origin_of_result(*body, index);
  if (is_a_field(given)) {
    inspection.report_on(node, " still hands out " + quoted_field(given) +
                                   " unchanged. What do its callers do with the value? Could "
                                   "this class do that for them?");
  } else if (is_a_parameter(from) && to.starts_with("this.") && node.name() != "operator=") {
    inspection.report_on(node, " still only overwrites " + quoted_field(to) +
                                   ". What has happened when it is called? Could this class "
                                   "be told that, and work out the value?");
  }
}

}  // namespace calisthenics
