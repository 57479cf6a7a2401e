#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "checker/check.hpp"
#include "support/files.hpp"

namespace calisthenics {
namespace {

using testing::ElementsAre;

Outline outline_of_code(const std::string& code) {
  const support::TemporaryFolder folder;
  const std::string file = folder / "code.cpp";
  support::write_file(file, code);
  return check({.paths = {file}}, {.wants_outline = true}).outlines.at(file);
}

std::vector<std::string> functions_in(const std::string& code) {
  std::vector<std::string> functions;
  for (const auto& [name, owner, first, last, lines, nesting] : outline_of_code(code).functions) {
    functions.push_back(
        fmt::format("{}::{} {}-{}, {} long, {} deep", owner, name, first, last, lines, nesting));
  }
  return functions;
}

TEST(Outline, CountsLinesThatAreNeitherBlankNorAllComment) {
  EXPECT_EQ(outline_of_code("// One\n\nint one;  /* and\n two */\n#if 0\nint two;\n#endif\n").lines,
            4);
}

TEST(Outline, CountsClassesEnumerationsAndAliasesOutsideFunctions) {
  const auto outline = outline_of_code(R"(
    class Later;
    struct Board { enum class Edge { wall }; using Size = int; };
    template <typename Item> using Pointer = Item*;
    typedef int Count;
    void play() { struct Local {}; })");
  EXPECT_EQ(outline.types, 5);
}

TEST(Outline, SpansTheWholeDefinitionAndNamesTheClassAroundIt) {
  EXPECT_THAT(
      functions_in(R"(template <typename Cell>
    struct Board {
      Board() : cell{} {}
      Board(const Board&) = default;
      friend bool operator==(Board, Board) { return true; }
      void clear();
      Cell cell;
    };
    template <typename Cell>
    void Board<Cell>::clear() {
      // Only one line is code.
      cell = {};
    }
    [[nodiscard]]
    int twice(auto number) { return 2 * number; })"),
      ElementsAre("Board::Board 3-3, 0 long, 0 deep", "Board::operator== 5-5, 1 long, 0 deep",
                  "::clear 9-13, 1 long, 0 deep", "::twice 14-15, 1 long, 0 deep"));
}

TEST(Outline, TakesANamedLambdaForAFunctionUnlessItIsInsideOne) {
  EXPECT_THAT(functions_in(R"(constexpr auto spin = [](bool again) {
      const auto inner = [&] { while (again) {} };
      inner();
    };)"),
              ElementsAre("::spin 1-4, 2 long, 1 deep"));
}

TEST(Outline, FindsElseIfAndCatchNoDeeperThanWhatTheyFollow) {
  EXPECT_THAT(functions_in(R"(void choose(bool one) { if (one) {} else if (!one) {} }
    void retry() { try {} catch (...) { for (;;) {} } })"),
              ElementsAre("::choose 1-1, 1 long, 1 deep", "::retry 2-2, 1 long, 2 deep"));
}

TEST(Outline, CountsAFileThatIncludesItselfOnce) {
  EXPECT_THAT(functions_in(R"(#ifndef AGAIN
    #define AGAIN
    namespace again {
    #include "code.cpp"
    }
    #endif
    void play() {})"),
              ElementsAre("::play 7-7, 0 long, 0 deep"));
}

TEST(Outline, IsGivenForCodeThatDoesNotCompile) {
  EXPECT_THAT(functions_in(R"(#include <graphics/window.hpp>
    void draw(Window& window) {
      while (true) { window.clear(); }
    })"),
              ElementsAre("::draw 2-4, 1 long, 1 deep"));
}

}  // namespace
}  // namespace calisthenics
