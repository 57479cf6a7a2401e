#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "simulator/plane/pattern.hpp"

namespace notation {

struct CatalogueEntry {
  std::string_view name;
  std::string_view description;
  std::string_view rle;
};

std::span<const CatalogueEntry> catalogue();

std::optional<plane::Pattern> catalogue_pattern(std::string_view name);

}  // namespace notation
