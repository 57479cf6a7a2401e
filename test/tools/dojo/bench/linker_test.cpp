#include <gmock/gmock.h>

#include "dojo/bench/toolchain.hpp"

namespace {

TEST(TheLinker, KeepsEachPathWholeWhateverIsInIt) {
  const auto compiler = dojo::Toolchain::chosen().compiler();
  const std::string folder = R"(-L/a "b" \ $c)";
  const dojo::Linker linker{
      compiler, canonical(compiler).string().find("clang") != std::string::npos, {folder}};

  EXPECT_THAT(linker.command({"my tick.object"}, {"-lm"}),
              testing::IsSupersetOf({folder.c_str(), "my tick.object", "-lm", "-lgtest"}));
}

}  // namespace
