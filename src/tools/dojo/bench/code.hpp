#pragma once

#include "dojo/bench/basics.hpp"

namespace dojo {

// Files and their contents, by relative path. The bench works on this value and never on a
// learner's folder, so a save cannot change what is being judged.
using Code = std::map<std::string, std::string>;

bool is_source(const std::string& file);
bool is_header(const std::string& file);
bool is_code(const std::string& file);

// False for a header that is included from outside the folder, as "../common.hpp" or by its full
// path.
bool is_inside(const std::string& file);

// Every file that `support::files_under` lists.
Code files_in(const fs::path& folder);

// Those that are still there: an editor may take a file away for a moment as it saves.
Code read_files(const fs::path& folder, const Words& files);

enum class Includes { inside, anywhere };

// Adds the files that the code includes from these folders.
void read_includes(const fs::path& folder, const Words& folders, Includes followed, Code& code);

// The C++ files, and any others in the folder that they include.
Code code_in(const fs::path& folder);

void write_code(const Code& code, const fs::path& folder);

// For a tool to work on. Answers with its folder, which is deep enough to hold what lies outside.
fs::path lay_out(const Code& code, const fs::path& scratch);

Words names_in(const Code& code);
Code only(Code code, const std::function<bool(const std::string& file)>& is_wanted);
Code under(const std::string& folder, const Code& code);
Code overlaid(const Code& below, Code above);

// Those inside the folder that are in only one of the two, or have another text in each.
Words differences(const Code& one, const Code& other);

// The files and all that they may include from these folders, directly or not. It takes every
// header that an #include could mean, so one that comes to hide another is noticed.
Code needed_by(const Words& files, const Code& code, const Words& folders);

// All in a folder that a verdict depends on: its C++, its settings and its tests' data. Throws
// Error if the folder is too large to be a kata.
Code kata_in(const fs::path& folder, Includes followed = Includes::inside);

// $DOJO_KATAS, else the folder that was installed with this program, else the checkout's.
fs::path katas_folder();

fs::path project_folder();

}  // namespace dojo
