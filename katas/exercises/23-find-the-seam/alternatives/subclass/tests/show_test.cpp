#include "show.hpp"

#include <gmock/gmock.h>

#include <ctime>
#include <memory>
#include <sstream>
#include <string>
#include <utility>

namespace {

class Rehearsal : public Show {
 public:
  Rehearsal(std::time_t hour, std::string pattern) : hour_{hour}, pattern_{std::move(pattern)} {}

  std::string printed() {
    run();
    return screen_.str();
  }

 private:
  std::time_t now() override { return hour_ * 3600; }
  std::unique_ptr<std::istream> open_pattern() override {
    return std::make_unique<std::istringstream>(pattern_);
  }
  unsigned random() override { return 42; }
  std::ostream& screen() override { return screen_; }

  std::time_t hour_;
  std::string pattern_;
  std::ostringstream screen_;
};

TEST(TheShow, PrintsEachGenerationUntilNothingChanges) {
  EXPECT_EQ(Rehearsal(9, "!A pair\nO*\n").printed(), "Life at 09:00\n\nOO\n\n..\nSettled\n");
}

TEST(TheShow, IsLongerFromEightToEight) {
  const auto frames_at = [](std::time_t hour) { return Rehearsal{hour, "...\nOOO\n...\n"}.run(); };
  EXPECT_EQ(frames_at(7), 1);
  EXPECT_EQ(frames_at(8), 3);
  EXPECT_EQ(frames_at(19), 3);
  EXPECT_EQ(frames_at(20), 1);
}

TEST(TheShow, MakesASoupIfThePatternHasNoLiveCell) {
  EXPECT_EQ(Rehearsal(23, "...\n").printed(), "Life at 23:00\nSoup 42\n\n..O.OO\nO.O...\nO.O.OO\n");
}

}  // namespace
