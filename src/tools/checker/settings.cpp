#include <map>

#include "checker/stages.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "support/toml.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

Rules rules_in(const toml::node& node) {
  const auto* array = node.as_array();
  if (array == nullptr || !array->is_homogeneous(toml::node_type::string)) {
    throw support::Error{"'rules' must be a list of one or more names"};
  }
  return rules_named(support::texts_in(support::Setting{node}));
}

unsigned Thresholds::* threshold_named(std::string_view key) {
  static const std::map<std::string_view, unsigned Thresholds::*> thresholds{
      {"class-lines", &Thresholds::class_lines},
      {"function-lines", &Thresholds::function_lines},
      {"folder-files", &Thresholds::folder_files},
      {"fields", &Thresholds::fields},
      {"name-letters", &Thresholds::name_letters},
      {"short-method-lines", &Thresholds::short_method_lines}};
  std::vector<std::string> names;
  for (const auto& [name, threshold] : thresholds) {
    if (name == key) {
      return threshold;
    }
    names.emplace_back(name);
  }
  throw support::Error{"unknown threshold '{}'.{}", key, support::suggestion(key, names)};
}

Thresholds thresholds_in(const toml::table& table) {
  Thresholds thresholds;
  for (const auto& [key, node] : table) {
    const auto threshold = threshold_named(key.str());
    const auto number = node.is_integer() ? node.value_or(0U) : 0U;
    if (number == 0) {
      throw support::Error{"'{}' must be a whole number above zero", key.str()};
    }
    thresholds.*threshold = number;
  }
  return thresholds;
}

Settings settings_in(const toml::table& table) {
  Settings settings;
  for (const auto& [key, node] : table) {
    if (key == "rules") {
      settings.rules = rules_in(node);
    } else if (key == "thresholds" && node.is_table()) {
      settings.thresholds = thresholds_in(*node.as_table());
    } else {
      throw support::Error{"found '{}', where only 'rules' and [thresholds] belong", key.str()};
    }
  }
  return settings;
}

}  // namespace

Settings settings_near(const std::string& path) {
  constexpr auto name = ".calisthenics.toml";
  std::error_code unreadable;
  const auto folder =
      folder_holding(name, fs::weakly_canonical(fs::absolute(path, unreadable), unreadable));
  return folder.empty() ? Settings{} : read_settings(folder / name);
}

Settings read_settings(const std::string& file) {
  return support::read_toml(file, settings_in);
}

}  // namespace calisthenics
