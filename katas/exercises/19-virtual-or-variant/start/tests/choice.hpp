#pragma once

// For step 5. Include the design that you choose, give its namespace the second name `chosen`,
// and say why you chose it:
//
//   #include "by_something.hpp"
//   namespace chosen = by_something;
