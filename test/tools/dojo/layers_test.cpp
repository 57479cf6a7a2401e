#include "dojo/bench/code.hpp"
#include "helpers/project.hpp"
#include "support/includes.hpp"

namespace dojo {
namespace {

// A folder may use those before it. The two front ends stand last, and do not use each other.
TEST(TheDojo, IsBuiltInLayers) {
  const Words layers{"bench",   "sandbox", "series", "workspace", "render",
                     "history", "compare", "work",   "desk",      "coach"};
  const auto sources = code_in(project::root() / "src/tools/dojo");
  ASSERT_FALSE(sources.empty());
  for (const auto& [file, content] : sources) {
    const auto folder = file.substr(0, file.find('/'));
    const Words allowed{layers.begin(), std::ranges::find(layers, folder)};
    for (const auto& [form, name] : support::includes_in(content)) {
      if (name.starts_with("dojo/")) {
        const auto used = name.substr(5, name.find('/', 5) - 5);
        EXPECT_THAT(allowed + Words{folder}, testing::Contains(used)) << file;
      }
    }
  }
}

}  // namespace
}  // namespace dojo
