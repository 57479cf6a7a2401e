#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "dojo/workshop/exercise.hpp"

namespace room {

// Something that a seat can work on. Its name is that of its folder in the seat's workspace.
struct Work {
  enum class Kind { exercise, session, change };

  Kind kind;
  std::string name;
  std::string goal;
  std::filesystem::path task;
  dojo::Exercise exercise{};
};

const std::vector<Work>& all_work();

// Throws Refusal if there is none.
const Work& work_named(const std::string& name);

}  // namespace room
