#pragma once

#include "dojo/bench/code.hpp"
#include "dojo/bench/record.hpp"

// What the bench has worked out before, by the content that it came from. An entry that is missing
// or damaged is simply not there. Past a gigabyte, those unused for longest are deleted.
namespace dojo {

std::string key_for(const Words& circumstances, const Code& code);

std::optional<Record> recall(const std::string& key);
void remember(const std::string& key, const Record& record);

}  // namespace dojo
