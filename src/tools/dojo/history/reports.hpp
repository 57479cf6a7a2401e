#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

// The JSON that other programs write. Each reader gives nothing if the text is not such a report.
namespace dojo::history {

// Whether each test that ran passed, by its full name.
using Tests = std::map<std::string, bool>;

// How many findings each broken rule has.
using Findings = std::map<std::string, std::size_t>;

std::optional<Tests> read_test_report(const std::string& json);
std::optional<Findings> read_checker_report(const std::string& json);

}  // namespace dojo::history
