#pragma once

#include "units.hpp"

namespace rule_by_rule {

struct Size {
  Height height;
  Width width;
};

}  // namespace rule_by_rule
