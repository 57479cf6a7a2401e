#pragma once

#include <memory>
#include <string_view>

#include "simulator/notation/reader.hpp"

namespace notation {

// Whether it begins like one of Catagolue's names, such as xq4_153.
bool is_apgcode(std::string_view text);

std::unique_ptr<Reader> apgcode_reader(std::size_t file_size);

}  // namespace notation
