#include "dojo/bench/record.hpp"

#include <charconv>

namespace dojo {
namespace {

constexpr std::string_view end_of_record = "end\n";
constexpr std::string_view file_prefix = "file ";

std::optional<std::size_t> take_length(std::string_view& text, char ending) {
  std::size_t length = 0;
  const auto [after, failure] = std::from_chars(text.data(), text.data() + text.size(), length);
  text.remove_prefix(static_cast<std::size_t>(after - text.data()));
  if (failure != std::errc{} || !text.starts_with(ending) || length >= text.size()) {
    return std::nullopt;
  }
  text.remove_prefix(1);
  return length;
}

}  // namespace

std::string packed(const Record& record) {
  std::string text;
  for (const auto& [name, value] : record) {
    text.append(fmt::format("{} {}\n", name.size(), value.size())).append(name).append(value);
    text += '\n';
  }
  return text.append(end_of_record);
}

std::optional<Record> take_record(std::string_view& text) {
  Record record;
  auto rest = text;
  while (!rest.starts_with(end_of_record)) {
    const auto name = take_length(rest, ' ');
    const auto value = take_length(rest, '\n');
    if (!name || !value || *name + *value >= rest.size() || rest[*name + *value] != '\n') {
      return std::nullopt;
    }
    record.emplace(rest.substr(0, *name), rest.substr(*name, *value));
    rest.remove_prefix(*name + *value + 1);
  }
  text = rest.substr(end_of_record.size());
  return record;
}

Record record_in(std::string_view text) {
  return take_record(text).value_or(Record{});
}

Record fields_for(const Code& code) {
  Record fields;
  for (const auto& [file, content] : only(code, is_inside)) {
    fields[std::string{file_prefix} + file] = content;
  }
  return fields;
}

Code code_among(const Record& record) {
  Code code;
  for (const auto& [name, value] : record) {
    const fs::path file = name.substr(std::min(name.size(), file_prefix.size()));
    if (name.starts_with(file_prefix) && file.is_relative() && is_inside(file.lexically_normal())) {
      code[file] = value;
    }
  }
  return code;
}

}  // namespace dojo
