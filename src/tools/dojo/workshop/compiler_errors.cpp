#include "dojo/workshop/compiler_errors.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "support/text.hpp"

namespace dojo {
namespace {

using Lines = std::span<const std::string_view>;
using support::contains;

struct Hint {
  std::string_view sign;
  std::string_view in_the_company_of;
  std::string_view advice;
};

constexpr std::string_view no_hash =
    "An unordered container needs a hash of your type. Specialise std::hash for it, or use\n"
    "std::set or std::map, which need only an order.";
constexpr std::string_view no_order =
    "Your type has no order, which std::set, std::map and sorting need. Add this to the class:\n"
    "    auto operator<=>(const YourType&) const = default;";
constexpr std::string_view no_equality =
    "Two values cannot be compared with ==. If one is a bare number, wrap it too. Otherwise add\n"
    "this to the class:\n"
    "    bool operator==(const YourType&) const = default;";
constexpr std::string_view no_printer =
    "Your type has no printer. Write one beside it:\n"
    "    std::ostream& operator<<(std::ostream& out, const YourType& value);";

// Each cause as g++ words it, then as clang does.
constexpr auto hints = std::to_array<Hint>({
    {"deleted", "std::hash<", no_hash},
    {"hash function must be", "", no_hash},
    {"no match for 'operator<<'", "", no_printer},
    {"invalid operands to binary expression", "ostream", no_printer},
    {"no match for 'operator<'", "", no_order},
    {"invalid operands to binary expression", " < _", no_order},
    {"no match for", "totally_ordered", no_order},
    {"no matching function", "totally_ordered", no_order},
    {"no match for 'operator=='", "", no_equality},
    {"no match for 'operator!='", "", no_equality},
    {"invalid operands to binary expression", " == ", no_equality},
    {"invalid operands to binary expression", " != ", no_equality},
    {"invalid operands to binary expression", " < ", no_order},
});

bool is_error(std::string_view line) {
  return contains(line, "error: ");
}

// The compiler runs in the learner's folder, so only their files have relative names.
bool is_learners(std::string_view line) {
  const auto colon = line.find(':');
  return colon != std::string_view::npos && colon + 1 < line.size() &&
         std::isdigit(static_cast<unsigned char>(line[colon + 1])) != 0 && !line.starts_with('/') &&
         !line.starts_with(' ') && !line.starts_with("In file");
}

bool is_quoted_source(std::string_view line) {
  return line.starts_with(' ') && contains(line.substr(0, 9), "|");
}

std::string with_its_source(Lines lines, std::size_t index) {
  auto text = excerpt(lines[index], 1);
  for (auto next = index + 1;
       next < std::min(lines.size(), index + 4) && is_quoted_source(lines[next]); ++next) {
    text += excerpt(lines[next], 1);
  }
  return text;
}

// clang tells how it came to a template's error afterwards, and g++ beforehand.
std::string learners_cause(Lines lines, std::size_t error, std::size_t next_error) {
  for (auto index = error; index-- > 0;) {
    if (is_learners(lines[index]) && contains(lines[index], "required from here")) {
      return with_its_source(lines, index);
    }
  }
  for (auto index = error + 1; index < next_error; ++index) {
    if (is_learners(lines[index]) && !contains(lines[index], "candidate")) {
      return with_its_source(lines, index);
    }
  }
  return "";
}

std::string hint_for(Lines lines, std::size_t error, std::size_t next_error) {
  std::string whole;
  for (const auto line : lines.subspan(error, next_error - error)) {
    whole += line;
  }
  // What the failing line itself does counts for more than the candidates listed after it.
  for (const auto& evidence : {with_its_source(lines, error), whole}) {
    for (const auto& hint : hints) {
      if (contains(lines[error], hint.sign) && contains(evidence, hint.in_the_company_of)) {
        return fmt::format("\nHint: {}\n", hint.advice);
      }
    }
  }
  return "";
}

std::size_t error_from(Lines lines, std::size_t start) {
  while (start < lines.size() && !is_error(lines[start])) {
    ++start;
  }
  return start;
}

}  // namespace

Verdict explain_compile_error(std::string_view diagnostics) {
  const auto lines = support::lines_of(diagnostics);
  const auto error = error_from(lines, 0);
  if (error == lines.size()) {
    return {Result::compile_error, "the compiler gave up", excerpt(diagnostics, 10)};
  }
  const auto next_error = error_from(lines, error + 1);
  const auto cause = is_learners(lines[error]) ? "" : learners_cause(lines, error, next_error);
  const auto first = cause + with_its_source(lines, error);
  return {Result::compile_error, "see " + first.substr(0, first.find(": ")),
          first + hint_for(lines, error, next_error)};
}

Verdict explain_link_error(std::string_view diagnostics) {
  for (const auto line : support::lines_of(diagnostics)) {
    if (const auto at = line.find("undefined "); at != std::string_view::npos) {
      return {Result::compile_error, "something is declared but not defined",
              excerpt(line.substr(at), 1)};
    }
    if (const auto at = std::min(line.find("duplicate symbol"), line.find("multiple definition"));
        at != std::string_view::npos) {
      return {
          Result::compile_error, "something is defined twice",
          excerpt(line.substr(at), 1) + "\nHint: A function defined in a header must be inline.\n"};
    }
  }
  return {Result::compile_error, "the program does not link", excerpt(diagnostics, 10)};
}

}  // namespace dojo
