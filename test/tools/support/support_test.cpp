#include <thread>

#include "helpers/project.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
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
}  // namespace support
