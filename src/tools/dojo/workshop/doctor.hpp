#pragma once

#include <string>
#include <vector>

#include "dojo/workspace/workspace.hpp"

namespace dojo {

struct Diagnosis {
  std::string subject;
  bool is_well;
  std::string detail;
};

// Really tries each thing that a workshop needs. This also fills the caches, so the first verdict
// is quick.
std::vector<Diagnosis> examine(const Workspace& workspace);

}  // namespace dojo
