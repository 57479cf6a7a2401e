#include <set>

#include "dojo/bench/code.hpp"
#include "helpers/project.hpp"

namespace dojo {
namespace {

TEST(TheDojo, HasUsesThatLeanOnlyOnWhatTheyShare) {
  const Words shared{"bench", "series", "render", "workspace"};
  const auto sources = code_in(project::root() / "src/tools/dojo");
  ASSERT_FALSE(sources.empty());
  for (const auto& [file, content] : sources) {
    const auto folder = file.substr(0, file.find('/'));
    const Words allowed{shared.begin(), std::ranges::find(shared, folder)};
    for (const auto& operand : includes_in(content)) {
      if (operand.starts_with("\"dojo/") && folder != "command" && folder != "room") {
        const auto used = operand.substr(6, operand.find('/', 6) - 6);
        EXPECT_THAT(allowed + Words{folder}, testing::Contains(used)) << file;
      }
    }
  }
}

}  // namespace
}  // namespace dojo
