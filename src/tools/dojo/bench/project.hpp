#pragma once

#include "dojo/bench/basics.hpp"

namespace dojo {

// $DOJO_KATAS, else the folder that was installed with this program, else the checkout's.
fs::path katas_folder();

fs::path project_folder();

}  // namespace dojo
