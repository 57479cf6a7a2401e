#include <memory>

#include "checker/syntax/questions.hpp"

namespace calisthenics {
namespace {

bool is_resolved(const Node& access) {
  return clang_isDeclaration(access.referenced().kind) != 0;
}

// The compiler adds accesses for conversions, anonymous unions and coroutines.
bool is_implicit_access(const Node& node) {
  if (!node.is(CXCursor_MemberRefExpr) || !is_resolved(node)) {
    return false;
  }
  const auto member = node.referenced();
  const auto word = node.sources->spelling_at(clang_getCursorLocation(node.cursor));
  if (is_a(member, CXCursor_ConversionFunction)) {
    return word != "operator";
  }
  const auto name = name_of(member);
  return name.empty() || (!word.empty() && word != "operator" && word != "~" && word != name);
}

bool is_implicit_call(const Node& node) {
  if (!node.is(CXCursor_CallExpr)) {
    return false;
  }
  return is_constructor(node.referenced()) ? node.first_word() != "{"
                                           : is_implicit_access(node.first());
}

bool is_wrapper(const Node& node) {
  return node.children.size() == 1 && is_expression(node.first().cursor) &&
         (node.is(CXCursor_ParenExpr, CXCursor_UnexposedExpr) || is_implicit_access(node) ||
          is_implicit_call(node));
}

// An overloaded operator is a call whose second child names the function.
std::string overloaded_operator_of(const Node& call) {
  if (call.children.size() < 2 || !bare(*call.children[1]).is(CXCursor_DeclRefExpr)) {
    return "";
  }
  const auto functions = meanings_of(bare(*call.children[1]).cursor);
  return !functions.empty() && is_operator(functions.front())
             ? name_of(functions.front()).substr(std::string_view{"operator"}.size())
             : "";
}

// In a template libclang gives an access neither name nor place, but the name ends it.
std::optional<Token> unresolved_member_named_by(const Node& access) {
  auto tokens = access.sources->between(expansion_spot(start_of(access.cursor)), access.end());
  if (!tokens.empty() && angle_depth_change(tokens.back()) < 0) {
    tokens = tokens.first(tokens.size() - last_group(tokens, angle_depth_change).size());
  }
  if (!tokens.empty() && tokens.back().kind == CXToken_Identifier) {
    return tokens.back();
  }
  if (!access.is_written()) {
    return std::nullopt;
  }
  return Token{.spot = expansion_spot(start_of(access.cursor))};
}

}  // namespace

const Node& bare(const Node& expression) {
  return is_wrapper(expression) ? bare(expression.first()) : expression;
}

std::string operator_of(const Node& node) {
  if (node.is(CXCursor_UnaryOperator)) {
    return take(clang_getUnaryOperatorKindSpelling(clang_getCursorUnaryOperatorKind(node.cursor)));
  }
  if (node.is(CXCursor_BinaryOperator, CXCursor_CompoundAssignOperator)) {
    return take(
        clang_getBinaryOperatorKindSpelling(clang_getCursorBinaryOperatorKind(node.cursor)));
  }
  if (node.is(CXCursor_ArraySubscriptExpr)) {
    return "[]";
  }
  return node.is(CXCursor_CallExpr) ? overloaded_operator_of(node) : "";
}

bool is_unary(const Node& node, std::string_view symbol) {
  return node.children.size() == (node.is(CXCursor_CallExpr) ? 2U : 1U) &&
         operator_of(node) == symbol;
}

bool is_assignment(const Node& node) {
  return is_one_of(operator_of(node),
                   {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "++", "--"});
}

bool is_cast(const Node& node) {
  return node.is(CXCursor_CXXStaticCastExpr, CXCursor_CStyleCastExpr, CXCursor_CXXConstCastExpr,
                 CXCursor_CXXFunctionalCastExpr, CXCursor_CXXReinterpretCastExpr) &&
         !node.children.empty();
}

std::optional<double> number_in(const Node& expression) {
  const std::unique_ptr<void, void (*)(CXEvalResult)> result{
      is_expression(expression.cursor) ? clang_Cursor_Evaluate(expression.cursor) : nullptr,
      clang_EvalResult_dispose};
  const auto kind = result ? clang_EvalResult_getKind(result.get()) : CXEval_UnExposed;
  if (kind == CXEval_Int) {
    return static_cast<double>(clang_EvalResult_getAsLongLong(result.get()));
  }
  return kind == CXEval_Float ? std::optional{clang_EvalResult_getAsDouble(result.get())}
                              : std::nullopt;
}

bool is_this(const Node& expression) {
  const auto& node = bare(expression);
  return (is_unary(node, "*") ? bare(node.first()) : node).is(CXCursor_CXXThisExpr);
}

const Node* object_of(const Node& access) {
  if (access.children.empty()) {
    return nullptr;
  }
  // Where there is no object, a template argument may come first.
  const auto* first = access.children.front();
  const bool leads = clang_equalLocations(start_of(first->cursor), start_of(access.cursor)) != 0;
  return leads && is_expression(first->cursor) ? first : nullptr;
}

bool is_field_access(const Node& node) {
  return node.is(CXCursor_MemberRefExpr) && is_a(node.referenced(), CXCursor_FieldDecl);
}

bool is_own_member(const Node& node) {
  return node.is(CXCursor_MemberRefExpr) &&
         (object_of(node) == nullptr || is_this(*object_of(node)));
}

std::optional<Token> member_named_by(const Node& access) {
  if (!access.is(CXCursor_MemberRefExpr) || is_implicit_access(access)) {
    return std::nullopt;
  }
  if (!is_resolved(access)) {
    return unresolved_member_named_by(access);
  }
  if (!access.is_written()) {
    return std::nullopt;
  }
  return Token{CXToken_Identifier,
               access.sources->spelling_at(clang_getCursorLocation(access.cursor)), access.spot()};
}

}  // namespace calisthenics
