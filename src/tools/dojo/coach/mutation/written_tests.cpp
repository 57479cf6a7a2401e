#include "dojo/coach/mutation/written_tests.hpp"

#include <cctype>
#include <span>

#include "dojo/bench/tokens.hpp"

namespace dojo {
namespace {

using Names = std::set<std::string>;
using Span = std::span<const std::string>;

// Some braces, and what stands between them and the statement before.
struct Block {
  WrittenTest text{};
  Words head{};
};

void add_blocks(const std::string& file, const std::string& source, std::vector<Block>& blocks) {
  std::vector<Block> open;
  Block next;
  std::size_t line = 1;
  for (const auto& [kind, view] : tokens_of(source)) {
    line += static_cast<std::size_t>(std::ranges::count(view, '\n'));
    if (kind == Token::Kind::space || kind == Token::Kind::comment) {
      continue;
    }
    for (auto& block : open) {
      block.text.body.emplace_back(view);
    }
    if (view == "{") {
      next.text = {file, line};
      open.push_back(next);
    } else if (view == "}" && !open.empty()) {
      blocks.push_back(std::move(open.back()));
      open.pop_back();
    }
    const bool ends_a_head = view == "{" || view == "}" || view == ";";
    next.head = ends_a_head ? Words{} : std::move(next.head) + Words{std::string{view}};
  }
}

// The head of a test ends with MACRO(Suite, Name).
std::string test_named_in(const Words& head) {
  static const Names macros{"TEST", "TEST_F", "TEST_P", "TYPED_TEST", "TYPED_TEST_P"};
  const auto end = Span{head}.last(std::min<std::size_t>(head.size(), 6));
  return end.size() == 6 && macros.contains(end[0]) ? end[2] + '.' + end[4] : "";
}

// As in EXPECT_TRUE(true), or EXPECT_EQ(2, 1 + 1). A suffix such as `_row` calls the design.
bool has_only_literals(Span arguments) {
  const auto may_call = [](const std::string& token) {
    return token == "{" || support::contains(token, "_") ||
           (std::isalpha(static_cast<unsigned char>(token[0])) != 0 && token != "true" &&
            token != "false");
  };
  return std::none_of(arguments.begin(), std::ranges::find(arguments, ";"), may_call);
}

// Any macro that we do not know may hold an assertion.
bool is_an_assertion(Span tokens) {
  static const Names silent{"ON_CALL", "SCOPED_TRACE", "SUCCEED", "GTEST_SKIP", "MOCK_METHOD"};
  const auto& name = tokens[0];
  if (name == "throw" || name == "StrictMock" || name.ends_with("FAIL") || name == "ADD_FAILURE") {
    return true;
  }
  const bool is_a_macro =
      name.size() > 2 && name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == std::string::npos;
  const auto lower = support::lower_case(name);
  return tokens.size() > 1 && tokens[1] == "(" && !silent.contains(name) &&
         (is_a_macro || support::contains(lower, "assert") || support::contains(lower, "verify")) &&
         !has_only_literals(tokens.subspan(1));
}

bool asserts(Span body, const Names& helpers) {
  for (; !body.empty(); body = body.subspan(1)) {
    if (helpers.contains(body[0]) || is_an_assertion(body)) {
      return true;
    }
  }
  return false;
}

// The function or the lambda, or a fixture that has a strict mock.
std::string helper_named_in(const Block& block) {
  static const Names not_names{"if", "for", "while", "switch", "catch", "]"};
  const auto& [text, head] = block;
  const auto type = std::ranges::find_first_of(head, Words{"class", "struct"});
  const auto after = std::ranges::find_first_of(head, Words{"(", "="});
  if (after == head.end()) {
    return head.end() - type > 1 && is_among(text.body, "StrictMock") ? type[1] : "";
  }
  return after == head.begin() || not_names.contains(after[-1]) ? "" : after[-1];
}

Names helpers_that_assert(const std::vector<Block>& blocks) {
  Names helpers;
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const auto& block : blocks) {
      const auto name = test_named_in(block.head).empty() ? helper_named_in(block) : "";
      if (!name.empty() && !helpers.contains(name) && asserts(block.text.body, helpers)) {
        has_grown = helpers.insert(name).second;
      }
    }
  }
  return helpers;
}

}  // namespace

WrittenTests written_tests_in(const Code& code) {
  std::vector<Block> blocks;
  for (const auto& [file, source] : code) {
    add_blocks(file, source, blocks);
  }
  const auto helpers = helpers_that_assert(blocks);
  const bool is_asserted_around = helpers.contains("SetUp") || helpers.contains("TearDown");
  WrittenTests tests;
  for (auto& [text, head] : blocks) {
    if (const auto name = test_named_in(head); !name.empty()) {
      const bool has_a_fixture = head.end()[-6] != "TEST";
      text.asserts = asserts(text.body, helpers) ||
                     (has_a_fixture && (is_asserted_around || helpers.contains(head.end()[-4])));
      tests.emplace(name, std::move(text));
    }
  }
  return tests;
}

std::string written_name_of(const std::string& test) {
  const auto dot = std::min(test.find('.'), test.size());
  auto suite = test.substr(0, dot);
  if (const auto slash = suite.find_last_not_of("0123456789"); slash == suite.rfind('/')) {
    suite.resize(std::min(slash, suite.size()));
  }
  return suite.substr(suite.rfind('/') + 1) + test.substr(dot, test.find_first_of("/ ", dot) - dot);
}

}  // namespace dojo
