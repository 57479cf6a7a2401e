#include <thread>

#include "helpers/project.hpp"
#include "support/cache.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/gcc_library.hpp"
#include "support/includes.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace support {
namespace {

using namespace std::chrono_literals;

TEST(AProcess, GetsItsWordsAsTheyAre) {
  EXPECT_EQ(run({.words = {"printf", "%s", "a b; $HOME"}}).output, "a b; $HOME");
}

TEST(AProcess, KeepsOutputErrorsAndStatusApart) {
  EXPECT_THAT(run({.words = {"sh", "-c", "echo out; echo err >&2; exit 3"}}),
              testing::FieldsAre(Ending::exited, 3, "out\n", "err\n"));
}

TEST(AProcess, ThatIsNotInstalledIsAnError) {
  EXPECT_THROW(run({.words = {"no-such-program"}}), Error);
}

TEST(AProcess, IsStoppedWhenItPrintsTooMuch) {
  EXPECT_EQ(run({.words = {"yes"}, .limits = {.output_bytes = 1000}}).ending,
            Ending::too_much_output);
}

TEST(AProcess, ThatRunsOutOfTimeTakesItsChildrenWithIt) {
  const TemporaryFolder folder;
  const auto outcome = run({.words = {"sh", "-c", "(sleep 1; touch survived) & sleep 60"},
                            .folder = folder.path(),
                            .limits = {.time = 50ms}});
  std::this_thread::sleep_for(1500ms);
  EXPECT_EQ(outcome.ending, Ending::timed_out);
  EXPECT_THAT(files_under(folder.path()), testing::IsEmpty());
}

TEST(AFailedWrite, LeavesWhatWasThere) {
  const TemporaryFolder folder;
  write_file(folder / "taken/file", "precious");
  EXPECT_THROW(write_file(folder / "taken", "new"), Error);
  EXPECT_EQ(read_file(folder / "taken/file"), "precious");
}

TEST(ACache, ForgetsWhatRestsOnAFileThatHasChanged) {
  const TemporaryFolder folder;
  const Cache cache{"tests", 4, 0h};
  const std::string key = folder.path();
  write_file(folder / "a file", "one");
  cache.remember(key, "text", {folder / "a file"});
  EXPECT_EQ(cache.recall(key), "text");
  write_file(folder / "a file", "another");
  EXPECT_EQ(cache.recall(key), std::nullopt);
}

TEST(Includes, AreFoundHoweverTheyAreSpacedButNotInALineComment) {
  using enum Include::Form;
  using testing::FieldsAre;
  EXPECT_THAT(includes_in("\xEF\xBB\xBF#include<set>\r /* a */ # include \"b.h\" /* c */\r\n"
                          "// #include <map>\n#include NAME"),
              testing::ElementsAre(FieldsAre(angled, "set"), FieldsAre(quoted, "b.h"),
                                   FieldsAre(other, "NAME")));
}

TEST(Bytes, GiveTheSameTextInEachEncoding) {
  std::string storage;
  for (const auto* bytes :
       {"\u0416", "\xEF\xBB\xBF\u0416", "\xFF\xFE\x16\x04", "\xFE\xFF\x04\x16"}) {
    EXPECT_EQ(decoded(bytes, storage), "\u0416");
  }
}

TEST(ParallelJobs, PassOnAnException) {
  EXPECT_THROW(in_parallel(9, [](std::size_t index) { throw Error{"job {}", index}; }), Error);
}

TEST(ASuggestion, IsMadeOnlyForANearMiss) {
  EXPECT_EQ(suggestion("Glidr", {"block", "glider"}), " Did you mean 'glider'?");
  EXPECT_EQ(suggestion("gosper", {"block", "gosper-glider-gun"}),
            " Did you mean 'gosper-glider-gun'?");
  EXPECT_EQ(suggestion("xylophone", {"block", "glider"}), "");
}

}  // namespace
TEST(Clang, IsSentToAnOlderGccOnlyIfTheNewestHasNoHeaders) {
  const support::TemporaryFolder root;
  const auto flags = [&] { return support::gcc_library_flags(root / "gcc", root / "c++"); };
  EXPECT_THAT(flags(), testing::IsEmpty());
  for (const auto* file :
       {"gcc/9/crtbegin.o", "c++/9/vector", "gcc/13/crtbegin.o", "c++/13/vector"}) {
    support::write_file(root / file, "");
  }
  EXPECT_THAT(flags(), testing::IsEmpty());
  support::write_file(root / "gcc/14/crtbegin.o", "");
  EXPECT_THAT(flags(), testing::ElementsAre("--gcc-install-dir=" + (root / "gcc/13").string()));
}

}  // namespace support
