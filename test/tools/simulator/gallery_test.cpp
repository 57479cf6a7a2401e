#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <sstream>
#include <utility>

#include "life/support/picture.hpp"
#include "life/tick.hpp"
#include "simulator/displays/images/animation.hpp"
#include "simulator/notation/formats.hpp"
#include "simulator/printing.hpp"
#include "simulator/shell.hpp"
#include "support/text.hpp"

namespace pictures {
namespace {

namespace fs = std::filesystem;
using life::Generation;
using support::read_file;

fs::path docs() {
  return project::root() / "docs";
}

// The same cells wherever they stand.
plane::Runs shape_of(const Generation& cells) {
  const auto [top, left] = box_around(plane::runs_of(cells)).corner;
  return plane::moved(plane::runs_of(cells), {.y = -top, .x = -left});
}

// Every stretch of the text that stands between the two marks.
std::vector<std::string> parts_of(std::string_view text, std::string_view from,
                                  std::string_view to) {
  std::vector<std::string> parts;
  for (auto at = text.find(from); at < text.size(); at = text.find(from)) {
    text.remove_prefix(at + from.size());
    parts.emplace_back(text.substr(0, text.find(to)));
    text.remove_prefix(std::min(text.size(), parts.back().size() + to.size()));
  }
  return parts;
}

// A frame's path has "M COLUMN ROW h LENGTH ... z" for each run of cells.
std::vector<Generation> frames_in(const fs::path& strip) {
  std::vector<Generation> frames;
  for (const auto& part : parts_of(read_file(strip), R"(class="cells" d=")", "\"")) {
    std::istringstream path{part};
    plane::Runs runs;
    char letter = 0;
    for (plane::Run run; path >> letter >> run.start.x >> run.start.y >> letter >> run.length;
         path.ignore(100, 'z')) {
      runs.push_back(run);
    }
    frames.push_back(generation_of(runs));
  }
  return frames;
}

// Generations stand side by side in lines that hold nothing but cells, and the seed is the first.
std::set<plane::Runs> seeds_in(const fs::path& file) {
  if (file.extension() == ".svg") {
    return {shape_of(frames_in(file).at(0))};
  }
  const auto text = read_file(file) + "\n\n";
  std::set<plane::Runs> seeds;
  std::string picture;
  for (const auto line : support::lines_of(text)) {
    const auto row = support::trimmed(line);
    if (!row.empty() && row.find_first_not_of(".O ") == std::string_view::npos) {
      picture += std::string{row.substr(0, row.find(' '))} + ' ';
    } else if (!picture.empty()) {
      seeds.insert(shape_of(life::drawn(std::exchange(picture, ""))));
    }
  }
  return seeds;
}

TEST(EverySeedPicturedInTheDocs, HasAStepByStepTest) {
  const auto tests = project::root() / "test/life";
  std::set<plane::Runs> tested;
  for (const auto& file : support::files_under(tests)) {
    tested.merge(seeds_in(tests / file));
  }
  std::set<plane::Runs> pictured;
  for (const auto& file : support::files_under(docs())) {
    if (file.extension() == ".md" || file.extension() == ".svg") {
      auto seeds = seeds_in(docs() / file);
      EXPECT_TRUE(std::ranges::includes(tested, seeds)) << "test/life lacks a seed of " << file;
      pictured.merge(seeds);
    }
  }
  EXPECT_GE(pictured.size(), 20U);
}

bool look_alike(const fs::path& made, const fs::path& kept) {
  if (made.extension() != ".gif") {
    return read_file(made) == read_file(kept);
  }
  const auto one = animation_in(made);
  const auto other = animation_in(kept);
  // Lenia rounds differently from one processor to the next, which moves some cells by a shade.
  const int tolerance = made.stem() == "lenia-glider" ? 32 : 0;
  const auto is_near = [&](int left, int right) { return std::abs(left - right) <= tolerance; };
  return one.width == other.width && one.hundredths == other.hundredths &&
         std::ranges::equal(one.frames, other.frames, [&](const auto& left, const auto& right) {
           return left == right || std::ranges::equal(left, right, is_near);
         });
}

TEST(TheCommittedPictures, AreWhatLifeDraws) {
  const auto committed = docs() / "pictures";
  const support::TemporaryFolder fresh;
  ASSERT_THAT(support::run({.words = {committed / "regenerate", LIFE_BIN "/life", fresh.path()}}),
              project::IsAnExitWith(0));
  auto names = support::files_under(committed);
  std::erase(names, "regenerate");
  std::erase(names, "room.png");  // A screenshot.
  ASSERT_EQ(support::files_under(fresh.path()), names);
  for (const auto& name : names) {
    EXPECT_TRUE(look_alike(fresh / name, committed / name))
        << name << " is out of date: run docs/pictures/regenerate";
  }
}

// A row of a table: | `SEED` | FATE, as a `STILL LIFE` | ![...](PICTURE) |
struct Exhibit {
  std::string seed;
  std::string fate;
  fs::path picture;
};

class TheGallery : public InAShell {
 protected:
  std::vector<Exhibit> exhibits() const {
    std::vector<Exhibit> all;
    for (const auto line : support::lines_of(page)) {
      if (line.starts_with("| `")) {
        all.push_back({parts_of(line, "`", "`").at(0), parts_of(line, " | ", " | ").at(0),
                       docs() / parts_of(line, "](", ")").at(0)});
      }
    }
    return all;
  }

  // The seed is a name or RLE.
  std::string ask(const std::string& command, const std::string& seed) const {
    return type(seed.ends_with('!') ? fmt::format("echo '{}' | life {} -", seed, command)
                                    : fmt::format("life {} {}", command, seed))
        .output;
  }

  Generation cells_of(const std::string& seed) const {
    return generation_of(notation::read_pattern(ask("run -n 0 --format rle", seed), seed));
  }

  const std::string page = read_file(docs() / "gallery.md");
};

TEST_F(TheGallery, ShowsEachSeedAndWhatTheKatasTickMakesOfIt) {
  ASSERT_GE(exhibits().size(), 20U);
  for (const auto& [seed, fate, picture] : exhibits()) {
    const auto frames = frames_in(picture);
    ASSERT_GE(frames.size(), 2U) << picture;
    EXPECT_EQ(shape_of(frames[0]), shape_of(cells_of(seed))) << picture << " is not " << seed;
    for (std::size_t index = 1; index < frames.size(); ++index) {
      EXPECT_EQ(frames[index], life::tick(frames[index - 1])) << picture << ", frame " << index;
    }
  }
}

Generation transposed(const Generation& cells) {
  std::vector<life::Position> living;
  for (const auto position : cells) {
    const auto [y, x] = plane::point_of(position);
    living.push_back(plane::position_of({.y = x, .x = y}));
  }
  return Generation{living};
}

TEST_F(TheGallery, GivesEachSeedTheFateThatLifeFinds) {
  for (const auto& [seed, fate, picture] : exhibits()) {
    EXPECT_EQ(fate.substr(0, fate.find(", as a")) + '\n', ask("classify", seed)) << seed;
    for (const auto& name : parts_of(fate, "`", "`")) {
      const auto named = cells_of(name);
      EXPECT_THAT(shape_of(frames_in(picture).back()),
                  testing::AnyOf(shape_of(named), shape_of(transposed(named))))
          << seed << " does not become a " << name;
    }
  }
}

TEST_F(TheGallery, IsRightThatTheGunComesBackWithOneGliderMore) {
  const auto frames = frames_in(docs() / "pictures/gosper-glider-gun.svg");
  auto cells = frames.at(0);
  EXPECT_EQ(shape_of(cells), shape_of(cells_of("gosper-glider-gun")));
  for (int ticks = std::stoi(parts_of(page, "After ", " ticks").at(0)); ticks > 0; --ticks) {
    cells = life::tick(cells);
  }
  EXPECT_EQ(cells, frames.back());
  EXPECT_TRUE(std::ranges::includes(cells, frames.front()));
  std::vector<life::Position> more;
  std::ranges::set_difference(cells, frames.front(), std::back_inserter(more));
  EXPECT_EQ(shape_of(Generation{more}), shape_of(life::drawn("O.. .OO OO.")));
}

}  // namespace
}  // namespace pictures
