#pragma once

#include "support/http.hpp"

namespace room {

using support::http::Refusal;

}  // namespace room
