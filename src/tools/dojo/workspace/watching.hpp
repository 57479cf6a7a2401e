#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "dojo/workspace/console.hpp"
#include "dojo/workspace/saves.hpp"

namespace dojo {

// Gives a verdict on every save, until the learner presses q or `on_key` answers false.
void watch_folder(const std::filesystem::path& folder, const Console& console,
                  const Saves::Judge& judge,
                  const std::function<void(const std::string& verdict)>& show,
                  const std::function<bool(const std::string& key)>& on_key);

// The same with no keys but q, and these words below each verdict.
void watch_folder(const std::filesystem::path& folder, const Saves::Judge& judge,
                  const std::function<std::string(const Verdict&)>& advice);

}  // namespace dojo
