#include "dojo/learner.hpp"
#include "dojo/work/download.hpp"
#include "support/text.hpp"

namespace {

using project::IsAnExitWith;
using testing::HasSubstr;

class AnImport : public ALearner {
 protected:
  static std::string old_download() {
    return project::root() / "test/tools/dojo/stored/download-500998b.tar.gz";
  }

  support::Outcome import_text(const std::string& text) const {
    support::write_file(elsewhere_ / "work.json", text);
    return dojo({"import", elsewhere_ / "work.json"});
  }

  std::string download_with(const dojo::Code& files) const {
    dojo::write_code(files, elsewhere_ / "seat");
    return download_of(dojo::Workspace{elsewhere_ / "seat"});
  }

 private:
  support::TemporaryFolder elsewhere_;
};

TEST_F(AnImport, OpensAnOldDownloadWholeAndArchivesWhatItReplaces) {
  write("first-light/src/tick.cpp", "from home");
  ASSERT_THAT(dojo({"import", old_download()}), IsAnExitWith(0));
  for (const auto& [file, text] : dojo::files_in_download(old_download())) {
    if (!file.ends_with("progress.json") && !file.ends_with("lock")) {
      EXPECT_EQ(read(file), text) << file;
    }
  }
  EXPECT_EQ(read(".dojo/archive/first-light/001-import/src/tick.cpp"), "from home");
  EXPECT_THAT(dojo({"list"}).output, HasSubstr("done    first-light"));
}

TEST_F(AnImport, ChangesNothingTheSecondTime) {
  dojo({"import", old_download()});
  const auto before = dojo::files_in(workspace() / ".dojo");
  EXPECT_THAT(dojo({"import", old_download()}), IsAnExitWith(0));
  EXPECT_EQ(dojo::files_in(workspace() / ".dojo"), before);
}

TEST_F(AnImport, KeepsEveryByteThoughAnEditorSavedTheFileAgain) {
  const std::string text = "// Zo\xC3\xAB, and half a letter: \xC3\r\n";
  const auto download = download_with({{"session/src/a.cpp", text}});
  EXPECT_THAT(import_text("\xEF\xBB\xBF" + support::replaced(download, "\n", "\r\n")),
              IsAnExitWith(0));
  EXPECT_EQ(read("session/src/a.cpp"), text);
}

TEST_F(AnImport, NamesWhatIsWrongWithAFileAndTakesNoneOfIt) {
  const auto download = download_with({{"session/src/a.cpp", ""}});
  const std::map<std::string, std::string> causes{
      {download.substr(0, download.size() / 2), "cut short"},
      {"Dear all,", "not a room's download"},
      {R"({"version": 2})", "update the project"},
      {R"({"version": 1, "files": {"session/a.cpp": "\u0416"}})", "'session/a.cpp' was edited"},
      {support::replaced(download, "session/src", "../src"), "not a file of a workspace"}};
  for (const auto& [text, cause] : causes) {
    const auto outcome = import_text(text);
    EXPECT_THAT(outcome, IsAnExitWith(2));
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
  EXPECT_FALSE(exists(workspace() / "session"));
}

}  // namespace
