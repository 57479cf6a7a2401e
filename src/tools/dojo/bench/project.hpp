#pragma once

#include <filesystem>

namespace dojo {

// $DOJO_KATAS, else the folder that was installed with this program, else the checkout's.
std::filesystem::path katas_folder();

std::filesystem::path project_folder();

}  // namespace dojo
