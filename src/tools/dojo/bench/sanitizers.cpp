#include <charconv>
#include <span>

#include "dojo/bench/test_run.hpp"

namespace dojo {
namespace {

struct Place {
  std::string name;
  std::string source;
};

std::optional<Place> place_named_in(std::string_view line, const Code& code) {
  std::optional<Place> longest;
  for (const auto& [file, content] : code) {
    const auto at = line.find(file + ':');
    if (at == std::string_view::npos || (at > 0 && line[at - 1] != '/' && line[at - 1] != ' ')) {
      continue;
    }
    const auto digits = line.substr(at + file.size() + 1);
    std::size_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const auto lines = support::lines_of(content);
    const auto name = fmt::format("{}:{}", file, number);
    if (number >= 1 && number <= lines.size() && (!longest || name.size() > longest->name.size())) {
      longest = Place{name, std::string{support::trimmed(lines[number - 1])}};
    }
  }
  return longest;
}

std::optional<Place> first_place_in(std::span<const std::string_view> lines, const Code& code) {
  const auto found = std::ranges::find_if(
      lines, [&](auto line) { return place_named_in(line, code).has_value(); });
  return found == lines.end() ? std::nullopt : place_named_in(*found, code);
}

std::string kind_named_in(std::string_view line) {
  constexpr std::string_view undefined = "runtime error: ";
  constexpr std::string_view address = "ERROR: AddressSanitizer: ";
  if (const auto at = line.find(undefined); at != std::string_view::npos) {
    return std::string{line.substr(at + undefined.size())};
  }
  if (const auto at = line.find(address); at != std::string_view::npos) {
    line.remove_prefix(at + address.size());
    return std::string{line.substr(0, line.find(" on "))};
  }
  return "";
}

}  // namespace

void require_located_crashes(const Bench& bench) {
  const Code code{
      {"probe.cpp", "TEST(A, B) { int* one = new int; delete one;\nEXPECT_EQ(*one + 1, 0); }"}};
  const auto verdict =
      run_tests(Executable{bench, {units_of({"probe.cpp"}, code, {Flavour::sanitized})}}).verdict;
  if (!support::contains(verdict.detail, "went wrong at probe.cpp:2")) {
    throw support::Error{
        "a crash would have no file or line. Run './dojo setup' to install llvm-symbolizer "
        "(llvm-19). A planted one gave:\n{}",
        plain_text_of(verdict)};
  }
}

std::optional<Verdict> fault_found_by_sanitizer(const std::string& errors, const Program& program) {
  Code code;
  for (const auto& unit : program.units) {
    code.insert(unit.code.begin(), unit.code.end());
  }
  const auto lines = support::lines_of(errors);
  const auto first =
      std::ranges::find_if(lines, [](auto line) { return !kind_named_in(line).empty(); });
  if (first == lines.end()) {
    return std::nullopt;
  }
  Verdict fault{Result::crash, kind_named_in(*first)};
  const auto freed =
      std::find_if(first, lines.end(), [](auto line) { return line.starts_with("freed by"); });
  if (const auto place = first_place_in({first, freed}, code)) {
    fault.summary += ", at " + place->name;
    fault.detail = fmt::format("It went wrong at {}\n    {}\n", place->name, place->source);
  }
  if (const auto place = first_place_in({freed, lines.end()}, code)) {
    fault.detail += fmt::format("The memory was freed at {}\n    {}\n", place->name, place->source);
  }
  return fault;
}

}  // namespace dojo
