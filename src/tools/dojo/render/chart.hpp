#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "dojo/render/html.hpp"
#include "dojo/series/step.hpp"

namespace dojo {

std::string chapter_address(std::size_t index);

// A bar for each step, which leads to it. A step that was not measured gets no bar, rather than a
// zero. Nothing if no step was.
std::optional<Html> chart(const std::string& caption, const std::vector<Chapter>& chapters,
                          const std::function<std::optional<std::size_t>(const Step&)>& measure);

}  // namespace dojo
