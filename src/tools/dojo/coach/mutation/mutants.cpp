#include "dojo/coach/mutation/mutants.hpp"

#include <ranges>

namespace dojo {
namespace {

constexpr std::string_view preamble = R"(#ifndef DOJO_SWITCHES
#define DOJO_SWITCHES
extern "C" bool dojo_asks(int) noexcept;
constexpr bool dojo_is (int n) noexcept { return !__builtin_is_constant_evaluated() && dojo_asks(n); }
#endif
)";

// Each switch starts a line, so that an error's line tells which is at fault.
std::string opening_of(int number, const Mutant& mutant) {
  if (mutant.site.form == "statement") {
    return fmt::format("\nif (dojo_is({})) {{}} else ", number);
  }
  return fmt::format("\n(dojo_is({}) ? ({}) : {}(", number, mutant.slip.value_or(""),
                     mutant.site.form == "condition" ? "bool" : "");
}

int switch_before(std::size_t line, const std::string& text) {
  constexpr std::string_view call = "dojo_is(";
  int number = 0;
  for (const auto lines = support::lines_of(text);
       const auto each : lines | std::views::take(line)) {
    if (const auto at = each.find(call); at != std::string_view::npos) {
      number = std::stoi(std::string{each.substr(at + call.size())});
    }
  }
  return number;
}

// A compiler's line starts with "FILE:LINE:".
int switch_named_in(std::string_view diagnostic, const Code& switched) {
  for (const auto& [file, text] : switched) {
    if (diagnostic.starts_with(file + ':')) {
      const std::string rest{diagnostic.substr(file.size() + 1)};
      return switch_before(std::strtoul(rest.c_str(), nullptr, 10), text);
    }
  }
  return 0;
}

// A long text is cut down to the words around a place.
std::string words_around(const std::string& text, std::size_t start, std::size_t end) {
  constexpr std::size_t margin = 16;
  if (text.size() <= 3 * margin) {
    return text;
  }
  const auto from = start < margin ? 0 : text.rfind(' ', start - margin) + 1;
  const auto to = text.find(' ', std::min(end, start + margin) + margin);
  return fmt::format("{}{}{}", from > 0 ? "... " : "", text.substr(from, to - from),
                     to < text.size() ? " ..." : "");
}

}  // namespace

Mutants mutants_in(const std::vector<Outline>& outlines) {
  Mutants mutants;
  const auto add = [&](Mutant mutant) {
    mutants.emplace(static_cast<int>(mutants.size()) + 1, std::move(mutant));
  };
  for (const auto& outline : outlines) {
    for (const auto& site : outline.sites) {
      if (site.slips.empty()) {
        add({outline.file, site});
      }
      for (const auto& slip : site.slips) {
        add({outline.file, site, slip});
      }
    }
  }
  return mutants;
}

Code with_switches(Code code, const Mutants& mutants) {
  std::map<std::string, std::map<std::size_t, std::string, std::greater<>>> insertions;
  for (const auto& [number, mutant] : mutants) {
    insertions[mutant.file][mutant.site.start] += opening_of(number, mutant);
    insertions[mutant.file][mutant.site.end].insert(0, mutant.site.form == "statement" ? "" : "))");
  }
  for (const auto& [file, texts] : insertions) {
    auto& source = code.at(file);
    for (const auto& [offset, text] : texts) {
      source.insert(offset, text);
    }
    source = fmt::format("{}{}", preamble, support::without_mark(source));
  }
  return code;
}

Code with_slip(Code code, const Mutant& mutant) {
  const auto& [file, site, slip] = mutant;
  code.at(file).replace(site.start, site.end - site.start,
                        site.form == "statement" ? "void()" : '(' + slip.value_or("") + ')');
  return code;
}

// An error in a library's template names the learner's line only in its notes.
Numbers blamed_in(const std::string& diagnostics, const Code& switched) {
  Numbers at_errors;
  Numbers in_notes;
  for (const auto line : support::lines_of(diagnostics)) {
    if (const int number = switch_named_in(line, switched)) {
      (support::contains(line, " error: ") ? at_errors : in_notes).insert(number);
    }
  }
  return at_errors.empty() ? in_notes : at_errors;
}

std::string change_of(const Mutant& mutant) {
  const auto& old_text = mutant.site.text;
  const auto new_text = mutant.slip.value_or("");
  const auto ends = support::common_ends(old_text, new_text);
  const auto quoted = [&](const std::string& text) {
    return '`' + words_around(text, ends.first, text.size() - ends.second) + '`';
  };
  return quoted(old_text) + (new_text.empty() ? " is removed" : " becomes " + quoted(new_text));
}

}  // namespace dojo
