#pragma once

#include "dojo/bench/layout.hpp"

// What a kata's author says of it, in compile_flags.txt and design.toml.
namespace dojo {

inline constexpr const char* flags_file = "compile_flags.txt";
inline constexpr const char* settings_file = "design.toml";

// Those that the flags name, then `src` and `.`.
Words folders_in_flags(const Code& code);

// False for those that the dojo writes for an editor.
bool has_flags_of_its_own(const Code& code);

void apply_settings(Layout& layout);

}  // namespace dojo
