#pragma once

#include <memory>
#include <string>

#include "simulator/notation/reader.hpp"

namespace notation {

std::unique_ptr<Reader> rle_reader(std::size_t file_size);

bool is_rle_header(std::string_view line);

// A pattern that is not at the origin keeps its place in a #CXRLE line, as Golly writes it.
std::string write_rle(const Pattern& pattern);

}  // namespace notation
