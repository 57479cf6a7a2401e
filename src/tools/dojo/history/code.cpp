#include "dojo/history/code.hpp"

#include <fmt/core.h>

#include <vector>

#include "support/files.hpp"
#include "support/text.hpp"

namespace dojo::history {
namespace {

namespace fs = std::filesystem;

// What follows each #include, such as "<set>", or the name of a macro.
std::vector<std::string_view> includes_in(std::string_view text) {
  constexpr std::string_view directive = "include";
  std::vector<std::string_view> operands;
  for (auto line : support::lines_of(text)) {
    const auto hash = line.find('#');
    line = hash == std::string_view::npos ? "" : support::trimmed(line.substr(hash + 1));
    if (line.starts_with(directive)) {
      operands.push_back(support::trimmed(line.substr(directive.size())));
    }
  }
  return operands;
}

void gather(const fs::path& file, const Code& code, Code& needed) {
  const auto found = code.find(file.lexically_normal());
  if (found == code.end() || !needed.insert(*found).second) {
    return;
  }
  for (const auto operand : includes_in(found->second)) {
    if (!operand.starts_with('"') && !operand.starts_with('<')) {
      needed = code;
      return;
    }
    const auto name = operand.substr(1, operand.find_first_of("\">", 1) - 1);
    for (const auto& folder : {file.parent_path(), fs::path{"src"}, fs::path{"test"}}) {
      gather(folder / name, code, needed);
    }
  }
}

}  // namespace

bool is_code(const fs::path& file) {
  return file.filename() != "CMakeLists.txt" && file.extension() != ".md";
}

Code code_in(const fs::path& folder) {
  Code code;
  for (const fs::path part : {"src", "test"}) {
    for (const auto& file : support::files_under(folder / part)) {
      if (is_code(file)) {
        code[part / file] = support::read_file(folder / part / file);
      }
    }
  }
  return code;
}

void write_code(const Code& code, const fs::path& folder) {
  for (const auto& [file, content] : code) {
    support::write_file(folder / file, content);
  }
}

Code without_tests(Code code) {
  std::erase_if(code, [](const auto& entry) { return is_test(entry.first); });
  return code;
}

Code needed_by(const std::string& file, const Code& code) {
  Code needed;
  gather(file, code, needed);
  return needed;
}

std::string fingerprint_of(const Code& code) {
  std::string whole;
  for (const auto& [file, content] : code) {
    whole += fmt::format("{} {}\n{}", file, content.size(), content);
  }
  return support::fingerprint(whole);
}

}  // namespace dojo::history
