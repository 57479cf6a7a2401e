#include <fmt/format.h>

#include <cctype>
#include <cstdint>
#include <filesystem>
#include <map>

#include "checker/output.hpp"
#include "checker/selection.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

std::string path_in_repository(const std::string& file) {
  const auto real_path = std::filesystem::weakly_canonical(file);
  const auto root = repository_around(real_path);
  return root.empty() ? file : real_path.lexically_relative(root).string();
}

}  // namespace

std::string uri_of(const std::string& file) {
  const auto path = path_in_repository(file);
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain =
        std::isalnum(byte) != 0 || std::string_view{"/-._~"}.find(letter) != std::string_view::npos;
    uri += is_plain ? std::string{letter} : fmt::format("%{:02X}", byte);
  }
  return uri;
}

// GitHub's uploader warns of any hash but its own: a polynomial in 37 over the 100 characters from
// the line's start, blanks aside, and then a count of that hash so far.
std::vector<std::string> line_hashes_of(std::string_view source) {
  constexpr std::size_t window = 100;
  std::u16string letters;
  std::vector<std::size_t> starts;
  for (const auto line : support::lines_of(source)) {
    starts.push_back(letters.size());
    for (const char letter : line) {
      letters.append(letter == ' ' || letter == '\t' ? 0 : 1, static_cast<unsigned char>(letter));
    }
    letters.append(line.data() + line.size() == source.data() + source.size() ? 0 : 1, u'\n');
  }
  starts.push_back(letters.size());
  letters.append(1, u'\xFFFF').append(window, u'\0');
  std::map<std::uint64_t, unsigned> counts;
  std::vector<std::string> hashes;
  for (const auto start : starts) {
    std::uint64_t hash = 0;
    for (const auto letter : letters.substr(start, window)) {
      hash = (hash * 37) + letter;
    }
    hashes.push_back(fmt::format("{:x}:{}", hash, ++counts[hash]));
  }
  return hashes;
}

}  // namespace calisthenics
