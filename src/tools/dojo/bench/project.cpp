#include "dojo/bench/project.hpp"

namespace dojo {

fs::path katas_folder() {
  if (const auto chosen = support::environment("DOJO_KATAS"); !chosen.empty()) {
    return fs::absolute(chosen);
  }
  const auto installed = (support::program_folder() / LIFE_INSTALLED_KATAS).lexically_normal();
  return fs::is_directory(installed) ? installed : LIFE_CHECKOUT_KATAS;
}

fs::path project_folder() {
  return (katas_folder() / "..").lexically_normal().parent_path();
}

}  // namespace dojo
