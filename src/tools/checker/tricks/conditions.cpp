#include <fmt/ranges.h>

#include <optional>
#include <utility>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

// If the constant is the second of an enumeration's only two values, as `true` is: the first.
std::optional<double> only_alternative_to(const Node& constant) {
  const auto enumerator = constant.referenced();
  if (!is_a(enumerator, CXCursor_EnumConstantDecl)) {
    return is_bool(type_of(constant)) && number_in(constant) == 1 ? std::optional{0.0}
                                                                  : std::nullopt;
  }
  const auto scope = clang_getCursorSemanticParent(enumerator);
  const auto values = children_of(scope, CXCursor_EnumConstantDecl);
  return values.size() == 2 && in_same_place(values[1], enumerator)
             ? std::optional{static_cast<double>(clang_getEnumConstantDeclValue(values[0]))}
             : std::nullopt;
}

class ConditionReader {
 public:
  explicit ConditionReader(const Index& index) : index_{&index} {}

  Claims read(const Node& condition, bool holds) {
    const auto& node = bare(condition);
    const auto symbol = operator_of(node);
    if (symbol == "!") {
      return read(node.first(), !holds);
    }
    if (symbol == "&&" || symbol == "||") {
      auto left = read(node.first(), holds);
      auto right = read(node.last(), holds);
      return (symbol == "&&") == holds ? both(std::move(left), right) : either(left, right);
    }
    if (symbol == "==" || symbol == "!=") {
      return equal(bare(node.first()), bare(node.last()), (symbol == "==") == holds);
    }
    if (symbol == "<" || symbol == ">=") {
      return less(node.first(), node.last(), (symbol == "<") == holds);
    }
    if (symbol == ">" || symbol == "<=") {
      return less(node.last(), node.first(), (symbol == ">") == holds);
    }
    return named(node, holds);
  }

 private:
  static Claims claim(const std::string& text, bool holds) { return {(holds ? "" : "!") + text}; }

  static Claims both(Claims left, const Claims& right) {
    left.insert(right.begin(), right.end());
    return left;
  }

  static Claims either(const Claims& left, const Claims& right) {
    const auto text = [](const Claims& claims) { return fmt::to_string(fmt::join(claims, "&")); };
    return {fmt::format("({})", fmt::join(Claims{text(left), text(right)}, "|"))};
  }

  Claims equal(const Node& left, const Node& right, bool holds) {
    if (number_in(left) && !number_in(right)) {
      return equal(right, left, holds);
    }
    const auto alternative = only_alternative_to(right);
    const auto number = alternative ? alternative : number_in(right);
    holds = holds != alternative.has_value();
    if (number == 0 || right.is(CXCursor_CXXNullPtrLiteralExpr)) {
      return read(left, !holds);
    }
    const Claims sides{text_of(left), number ? fmt::to_string(*number) : text_of(right)};
    return claim(fmt::to_string(fmt::join(sides, "==")), holds);
  }

  // Among whole numbers, `1 < count` is the opposite of `count < 2`.
  Claims less(const Node& left, const Node& right, bool holds) {
    const auto number = number_in(left);
    return number && is_whole_number(type_of(right))
               ? claim(fmt::format("{}<{}", text_of(right), *number + 1), !holds)
               : claim(text_of(left) + "<" + text_of(right), holds);
  }

  // Looks through a local variable, and through a query such as `is_dead()`.
  Claims named(const Node& node, bool holds) {
    const auto* value = index_->value_of_local(node);
    const auto* answer = answer_to(node);
    if ((value == nullptr && answer == nullptr) || ++detours_ > most_detours) {
      return claim(text_of(node), holds);
    }
    if (value != nullptr) {
      return is_bool(type_of(node)) ? read(*value, holds) : claim(text_of(node), holds);
    }
    const auto caller = std::exchange(self_, owner_in(bare(node.first())));
    auto claims = read(*answer, holds);
    self_ = caller;
    return claims;
  }

  const Node* answer_to(const Node& call) const {
    const bool is_query = call.is(CXCursor_CallExpr) && call.children.size() == 1 &&
                          bare(call.first()).is(CXCursor_MemberRefExpr);
    const auto* body = is_query ? index_->body_of(call.referenced()) : nullptr;
    const bool only_returns = body != nullptr && body->children.size() == 1 &&
                              body->first().is(CXCursor_ReturnStmt) &&
                              !body->first().children.empty();
    return only_returns ? body->first().children.front() : nullptr;
  }

  std::string owner_in(const Node& access) {
    const auto* object = object_of(access);
    return object == nullptr ? self_ : text_of(*object);
  }

  std::string text_of(const Node& expression) {
    const auto& node = bare(expression);
    if (const auto number = number_in(node)) {
      return fmt::to_string(*number);
    }
    if (is_this(node)) {
      return self_;
    }
    if (const auto member = member_named_by(node)) {
      return fmt::format("{}.{}", owner_in(node), member->text);
    }
    auto text = fmt::format("{}{}{}(", static_cast<int>(node.cursor.kind), node.name(),
                            identity_of(node.referenced()));
    for (const auto* child : node.children) {
      text += text_of(*child) + ",";
    }
    return text + ")";
  }

  // A query may call itself.
  static constexpr int most_detours = 50;

  const Index* index_;
  std::string self_ = "this";
  int detours_ = 0;
};

}  // namespace

Claims claims_of(const Node& condition, bool holds, const Index& index) {
  return ConditionReader{index}.read(condition, holds);
}

}  // namespace calisthenics
