#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace dojo::history {

// The files of one step and their contents. Every path starts with src/ or test/.
using Code = std::map<std::string, std::string>;

inline bool is_test(const std::string& file) {
  return file.starts_with("test/");
}

// CMakeLists.txt and Markdown may change without a step.
bool is_code(const std::filesystem::path& file);

Code code_in(const std::filesystem::path& folder);
void write_code(const Code& code, const std::filesystem::path& folder);
Code without_tests(Code code);

// The file and all that it may include, directly or not. When in doubt it takes too much.
Code needed_by(const std::string& file, const Code& code);

std::string fingerprint_of(const Code& code);

}  // namespace dojo::history
