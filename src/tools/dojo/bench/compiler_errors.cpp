#include "dojo/bench/compiler_errors.hpp"

#include <cctype>
#include <span>

#include "support/includes.hpp"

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

// Only the files that were given to the bench have relative names.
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

// Such as why an expression is not constant.
std::string learners_notes(Lines lines, std::size_t error, std::size_t next_error) {
  constexpr std::size_t most_notes_shown = 2;
  Words notes;
  for (auto index = error + 1; index < next_error && notes.size() < most_notes_shown; ++index) {
    if (is_learners(lines[index]) && contains(lines[index], ": note: ") &&
        !contains(lines[index], "candidate")) {
      notes.push_back(with_its_source(lines, index));
    }
  }
  return joined(notes, "");
}

std::string hint_for(Lines lines, std::size_t error, std::size_t next_error) {
  const auto whole = fmt::to_string(fmt::join(lines.subspan(error, next_error - error), ""));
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
  while (start < lines.size() && !contains(lines[start], "error: ")) {
    ++start;
  }
  return start;
}

// The linker names objects, and each is called after its source.
std::string sources_named_in(Lines lines) {
  constexpr std::string_view ending = ".object";
  std::set<std::string> sources;
  for (const auto line : lines) {
    for (auto at = line.find(ending); at != std::string_view::npos;
         at = line.find(ending, at + 1)) {
      const auto start = line.rfind("objects/", at) + std::string_view{"objects/"}.size();
      sources.emplace(line.substr(start, at - start));
    }
  }
  return sources.empty() ? "" : fmt::format(", in {}", fmt::join(sources, " and "));
}

// lld names the objects below its message, and the GNU linker before it and within it.
Lines message_around(Lines lines, std::size_t index) {
  const auto first = index > 0 && contains(lines[index - 1], "in function") ? index - 1 : index;
  auto last = index + 1;
  while (last < lines.size() && (lines[last].starts_with(">>>") || lines[last].starts_with(' ') ||
                                 contains(lines[last], "previous definition"))) {
    ++last;
  }
  return lines.subspan(first, last - first);
}

}  // namespace

bool blames_the_machine(std::string_view diagnostics) {
  constexpr std::array signs{"No space left",     "Disk quota",         "File size limit",
                             "File too large",    "Input/output error", "out of memory",
                             "annot allocate",    "memory exhausted",   "Killed",
                             "internal compiler", "unable to execute",  "terminated program",
                             "IO failure",        "Too many open files"};
  return std::ranges::any_of(support::lines_of(diagnostics), [&](std::string_view line) {
    return !is_quoted_source(line) &&
           (!is_learners(line) || contains(line, "fatal error") || contains(line, "internal")) &&
           std::ranges::any_of(signs, [&](const char* sign) { return contains(line, sign); });
  });
}

bool has_an_error_at_a_line(std::string_view diagnostics) {
  return std::ranges::any_of(support::lines_of(diagnostics), [](std::string_view line) {
    const auto end = std::min(line.find(": error: "), line.find(": fatal error: "));
    return end != std::string_view::npos && end > 0 && !line.starts_with('<') &&
           std::isdigit(static_cast<unsigned char>(line[end - 1])) != 0 &&
           contains(line.substr(0, end), ":");
  });
}

std::string library_missing_in(std::string_view diagnostics) {
  const auto lines = support::lines_of(diagnostics);
  for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
    if (contains(lines[at], "file not found") || contains(lines[at], "No such file")) {
      const auto include = support::include_on(lines[at + 1].substr(lines[at + 1].find('|') + 1));
      return include && !include->is_quoted() ? include->name : "";
    }
  }
  return "";
}

Words warnings_in(std::string_view diagnostics) {
  const auto lines = support::lines_of(diagnostics);
  Words warnings;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (is_learners(lines[index]) && contains(lines[index], ": warning: ")) {
      warnings.push_back(with_its_source(lines, index));
    }
  }
  return warnings;
}

std::string first_few_of(const Words& warnings) {
  constexpr std::size_t most_warnings_shown = 3;
  Words distinct;
  for (const auto& warning : warnings) {
    if (!is_among(distinct, warning)) {
      distinct.push_back(warning);
    }
  }
  const auto more = distinct.size() - std::min(distinct.size(), most_warnings_shown);
  distinct.resize(distinct.size() - more);
  return joined(distinct, "") +
         (more == 0 ? "" : fmt::format("({})\n", support::counted(more, "more warning")));
}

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
          first + (cause.empty() ? learners_notes(lines, error, next_error) : "") +
              hint_for(lines, error, next_error)};
}

std::optional<Verdict> explain_link_error(std::string_view diagnostics) {
  const auto lines = support::lines_of(diagnostics);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const auto line = lines[index];
    if (contains(line, "unable to find library") || contains(line, "cannot find -l")) {
      return Verdict{Result::compile_error, "a library is not installed", excerpt(line, 1)};
    }
    if (const auto at = std::min(line.find("undefined "), line.find("Undefined "));
        at != std::string_view::npos) {
      return Verdict{Result::compile_error,
                     std::string{not_defined} + sources_named_in(message_around(lines, index)),
                     excerpt(line.substr(at), 1)};
    }
    if (const auto at = std::min(line.find("duplicate symbol"), line.find("multiple definition"));
        at != std::string_view::npos) {
      return Verdict{
          Result::compile_error, std::string{defined_twice} + sources_named_in(lines),
          excerpt(line.substr(at, line.find(';', at) - at), 1) +
              "\nHint: Remove one of them. A function defined in a header must be inline.\n"};
    }
  }
  return std::nullopt;
}

}  // namespace dojo
