#pragma once

namespace functional {

bool lives_next(bool alive, int count);

}  // namespace functional
