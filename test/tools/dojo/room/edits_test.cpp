#include "dojo/room/edits.hpp"

#include <gmock/gmock.h>

#include "dojo/room/limits.hpp"
#include "support/files.hpp"

namespace room {
namespace {

class AnEdit : public testing::Test {
 protected:
  AnEdit() { dojo::write_code(given, folder()); }

  std::filesystem::path folder() const { return home_ / "work"; }
  dojo::Code files() const { return dojo::files_in(folder()); }

  int status_of(const Edits& edits) const {
    try {
      apply_edits(edits, folder());
      return 200;
    } catch (const Refusal& refusal) {
      return refusal.status();
    }
  }

  const dojo::Code given{{"README.md", "task"}, {"src/a.cpp", "a"}};

 private:
  support::TemporaryFolder home_;
};

TEST_F(AnEdit, RenamesAFileAndLeavesTheOthers) {
  ASSERT_EQ(status_of({{"src/a.cpp", {}}, {"lib/b.cpp", {"a"}}}), 200);
  EXPECT_EQ(files(), (dojo::Code{{"README.md", "task"}, {"lib/b.cpp", "a"}}));
}

TEST_F(AnEdit, StaysAmongTheSeatsCppFiles) {
  for (const auto& path :
       dojo::Words{"../a.cpp", "src/../../a.cpp", folder() / "../a.cpp", ".dojo/a.cpp", "",
                   "src//b.cpp", "src\\b.cpp", "-o.cpp", "@b.cpp", "design.toml", "src",
                   "src/a.cpp/b.cpp", "CMakeFiles/b.cpp", "_deps/b.cpp", "b.cpp\n",
                   std::string{"b\0.cpp", 6}, std::string(200, 'b') + ".cpp"}) {
    EXPECT_EQ(status_of({{"src/a.cpp", {"changed"}}, {path, {"text"}}}), 400) << path;
  }
  EXPECT_EQ(status_of({{"README.md", {}}}), 400);
  EXPECT_EQ(dojo::files_in(folder().parent_path()), dojo::under("work", given));
}

TEST_F(AnEdit, IsRefusedPastTheLimitsOnSizeAndNumber) {
  EXPECT_EQ(status_of({{"b.cpp", {std::string(300'000, ' ')}}}), 413);
  Edits many;
  for (int file = 0; file < 99; ++file) {
    many[fmt::format("{}.cpp", file)] = {""};
  }
  EXPECT_EQ(status_of(many), 413);
  EXPECT_EQ(files(), given);
}

TEST_F(AnEdit, NeverReplacesAVersionThatItHasNotSeen) {
  const auto seen = versions_of(files()).at("src/a.cpp");
  ASSERT_EQ(status_of({{"src/a.cpp", {"theirs", seen}}}), 200);
  EXPECT_EQ(status_of({{"src/a.cpp", {"mine", seen}}}), 409);
  EXPECT_EQ(status_of({{"src/a.cpp", {std::nullopt, seen}}}), 409);
  EXPECT_EQ(status_of({{"src/a.cpp", {"new", ""}}}), 409);
  EXPECT_EQ(status_of({{"src/a.cpp", {"theirs", seen}}}), 200) << "a repeated save is no conflict";
}

}  // namespace
}  // namespace room
