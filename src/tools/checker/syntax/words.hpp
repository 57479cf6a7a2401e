#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace calisthenics {

// In lower case, split at underscores, digits and changes from lower to upper case.
std::vector<std::string> words_of(std::string_view name);

// UTF-8 spends several bytes on some.
unsigned count_characters(std::string_view text);
bool starts_character(char byte);

}  // namespace calisthenics
