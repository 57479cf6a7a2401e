#include <set>

#include "dojo/bench/code.hpp"
#include "helpers/project.hpp"
#include "support/includes.hpp"

namespace dojo {
namespace {

TEST(TheDojo, HasUsesThatLeanOnlyOnWhatTheyShare) {
  const Words shared{"bench", "series", "render", "workspace"};
  const auto sources = code_in(project::root() / "src/tools/dojo");
  ASSERT_FALSE(sources.empty());
  for (const auto& [file, content] : sources) {
    const auto folder = file.substr(0, file.find('/'));
    const Words allowed{shared.begin(), std::ranges::find(shared, folder)};
    for (const auto& [form, name] : support::includes_in(content)) {
      if (name.starts_with("dojo/") && folder != "command" && folder != "room") {
        const auto used = name.substr(5, name.find('/', 5) - 5);
        EXPECT_THAT(allowed + Words{folder}, testing::Contains(used)) << file;
      }
    }
  }
}

}  // namespace
}  // namespace dojo
