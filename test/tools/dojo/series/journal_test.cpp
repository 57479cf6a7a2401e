#include "dojo/series/journal.hpp"

#include "helpers/project.hpp"

namespace dojo {
namespace {

class AJournal : public testing::Test {
 protected:
  void save(const Code& code) const { Journal{file()}.add({.code = code}); }

  void save_five() const {
    for (const auto* text : {"one", "two", "three", "four", "five"}) {
      save({{"a.cpp", text}});
    }
  }

  Words versions() const {
    const Journal journal{file()};
    Words texts;
    for (std::size_t number = 1; number <= journal.lights().size(); ++number) {
      texts.push_back(journal.step(number).code.at("a.cpp"));
    }
    return texts;
  }

  std::filesystem::path file() const { return home / "game.steps"; }

  support::TemporaryFolder home;
  const Words five{"one", "two", "three", "four", "five"};
};

TEST_F(AJournal, GivesBackEachChangedVersionByteForByte) {
  const std::vector<Code> codes{{{"a.cpp", "aaa"}},
                                {{"a.cpp", "aaaa"}, {"b c.hpp", "\xff\r\n"}},
                                {{"a.cpp", ""}},
                                {{"a.cpp", "1 2 x\nentry/2 4 0 0 0\n"}}};
  for (const auto& code : codes) {
    save(code);
    save(code);
  }
  const Journal journal{file()};
  ASSERT_EQ(journal.lights().size(), codes.size());
  for (std::size_t at = 0; at < codes.size(); ++at) {
    EXPECT_EQ(journal.step(at + 1).code, codes[at]);
  }
}

TEST_F(AJournal, GrowsByTheEditAndNotByTheFile) {
  const std::string half(5000, 'x');
  Journal journal{file()};
  for (int number = 0; number < 100; ++number) {
    journal.add({.code = {{"a.cpp", fmt::format("{0}{1}{0}", half, number)}}});
  }
  EXPECT_LT(file_size(file()), 25'000U);
  EXPECT_EQ(versions().at(70), fmt::format("{0}70{0}", half));
}

TEST_F(AJournal, SeesWhatAnotherDojoAdded) {
  Journal journal{file()};
  save({{"a.cpp", "one"}});
  journal.add({.code = {{"a.cpp", "two"}}});
  EXPECT_THAT(versions(), testing::ElementsAre("one", "two"));
}

TEST_F(AJournal, LosesNoStepToOneBadByteAnywhere) {
  save_five();
  const auto sound = support::read_file(file());
  for (std::size_t at = 0; at < sound.size(); ++at) {
    auto damaged = sound;
    damaged[at] = '\xff';
    support::write_file(file(), damaged);
    ASSERT_EQ(versions(), five) << "with byte " << at;
    ASSERT_THAT(Journal{file()}.damage(), testing::HasSubstr("was damaged")) << "with byte " << at;
  }
}

TEST_F(AJournal, IsRepairedByTheNextStepThoughItWasZeroed) {
  save_five();
  support::write_file(file(), std::string(file_size(file()), '\0'));
  save({{"a.cpp", "six"}});
  EXPECT_EQ(versions(), five + Words{"six"});
  EXPECT_EQ(Journal{file()}.damage(), "");
}

TEST_F(AJournal, GoesOnAfterHalfAnEntryThatItsSpareLacksToo) {
  save_five();
  for (const auto& copy : {file(), home / ".game.steps"}) {
    resize_file(copy, file_size(copy) - 3);
  }
  EXPECT_THAT(Journal{file()}.damage(), testing::HasSubstr("was damaged"));
  EXPECT_THAT(Journal{file()}.damage(), testing::Not(testing::HasSubstr("filled the gap")));
  save({{"a.cpp", "six"}});
  EXPECT_THAT(versions(), testing::ElementsAre("one", "two", "three", "four", "six"));
}

TEST_F(AJournal, OfALaterVersionIsLeftAlone) {
  support::write_file(file(), "dojo steps, version 3\n");
  EXPECT_THROW(save({{"a.cpp", ""}}), support::Error);
  EXPECT_EQ(support::read_file(file()), "dojo steps, version 3\n");
}

}  // namespace
}  // namespace dojo
