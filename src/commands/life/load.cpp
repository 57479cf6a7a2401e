#include "commands/life/load.hpp"

#include <filesystem>
#include <iostream>
#include <sstream>
#include <vector>

#include "notation/catalogue.hpp"
#include "notation/rule_text.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace commands {
namespace {

std::vector<std::string> catalogue_names() {
  std::vector<std::string> names;
  for (const auto& entry : notation::catalogue()) {
    names.emplace_back(entry.name);
  }
  return names;
}

notation::Pattern read_source(const std::string& source) {
  if (source == "-") {
    std::ostringstream text;
    text << std::cin.rdbuf();
    return notation::read_pattern(text.view(), "standard input");
  }
  if (auto pattern = notation::catalogue_pattern(source)) {
    return *std::move(pattern);
  }
  if (!std::filesystem::exists(source)) {
    throw support::Error{"'{}' is neither a file nor a name in 'life list'.{}", source,
                         support::suggestion(source, catalogue_names())};
  }
  return notation::read_pattern(support::read_file(source), source);
}

}  // namespace

notation::Pattern load(const PatternChoice& choice) {
  auto pattern = read_source(choice.source);
  if (choice.rule) {
    pattern.rule = notation::read_rule(*choice.rule);
  }
  return pattern;
}

}  // namespace commands
