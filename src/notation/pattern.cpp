#include "notation/pattern.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "notation/plaintext.hpp"
#include "notation/rle.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace notation {
namespace {

std::unique_ptr<Reader> reader_for(const std::vector<std::string_view>& lines) {
  for (const auto untrimmed : lines) {
    const auto line = support::trimmed(untrimmed);
    if (line.starts_with("#Life") || line.starts_with("[M2]")) {
      throw support::Error{"the format '{}' is not supported; save the pattern as RLE",
                           line.substr(0, 20)};
    }
    if (!line.empty() && !line.starts_with('#')) {
      const bool is_plaintext = std::string_view{"!.O*"}.find(line.front()) != std::string::npos;
      return is_plaintext ? plaintext_reader() : rle_reader();
    }
  }
  throw support::Error{"there is no pattern in it"};
}

}  // namespace

Runs runs_of(const Pattern& pattern) {
  const auto* const tree = std::get_if<Quadtree>(&pattern.cells);
  return tree != nullptr ? expanded(*tree) : std::get<Runs>(pattern.cells);
}

life::Generation generation_of(const Pattern& pattern) {
  return generation_of(runs_of(pattern));
}

Pattern read_pattern(std::string_view text, std::string_view name) {
  const auto lines = support::lines_of(text);
  std::size_t number = 1;
  try {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
      throw support::Error{"it is in UTF-16; save it as UTF-8"};
    }
    const auto reader = reader_for(lines);
    for (; number <= lines.size(); ++number) {
      reader->read(support::trimmed(lines[number - 1]));
    }
    number = lines.size();
    return reader->finish();
  } catch (const support::Error& cause) {
    throw support::Error{"{}:{}: {}", name, number, cause.what()};
  }
}

}  // namespace notation
