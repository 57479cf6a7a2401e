#pragma once

#include <string>
#include <string_view>

namespace notation {

bool is_gzip(std::string_view bytes);

// Refuses a stream that is damaged, cut short or larger than the limit for a file.
std::string unpacked(std::string_view bytes);
std::string packed(std::string_view text);

}  // namespace notation
