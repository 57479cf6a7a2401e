#pragma once

#include "dojo/bench/code.hpp"

namespace room {

struct Edit {
  std::optional<std::string> text{};  // Nothing deletes the file.
  std::optional<std::string> base{};  // The version that was edited; empty for a new file.
};

using Edits = std::map<std::string, Edit>;

// The version of each file, which an edit names as its base.
std::map<std::string, std::string> versions_of(const dojo::Code& files);

// Throws Refusal past the limits on one piece of work.
void require_room_for(const dojo::Code& files);

// Throws Refusal unless a pair may make a file of this name.
void require_own_name(const std::string& path);

// All or none. Throws Refusal for a bad path, for too much, or if someone else changed a file.
void apply_edits(const Edits& edits, const fs::path& folder);

}  // namespace room
