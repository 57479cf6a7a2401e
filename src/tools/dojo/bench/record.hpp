#pragma once

#include "dojo/bench/code.hpp"

namespace dojo {

// Named texts that may hold any bytes, which JSON cannot.
using Record = std::map<std::string, std::string>;

// For each field, the lengths of its name and its value on a line, then both. Last comes "end".
std::string packed(const Record& record);

// Moves past one record. Gives nothing, and stays where it is, if that is cut short or damaged.
std::optional<Record> take_record(std::string_view& text);

// Empty if the text does not begin with one.
Record record_in(std::string_view text);

// The files among a record's fields. It may come from someone else, so names that would lead out
// of a folder are left out.
Record fields_for(const Code& code);
Code code_among(const Record& record);

}  // namespace dojo
