#pragma once

#include <cstddef>
#include <cstdlib>
#include <new>
#include <type_traits>

inline int allocations_so_far = 0;

// A program may replace `new`, once, and the standard containers then use the replacement. So
// include this file only in a test, which is a program of its own.
// NOLINTBEGIN(misc-definitions-in-headers)
void* operator new(std::size_t bytes) {
  ++allocations_so_far;
  if (void* memory = std::malloc(bytes == 0 ? 1 : bytes)) {
    return memory;
  }
  throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}
// NOLINTEND(misc-definitions-in-headers)

int allocations_in(const auto& work) {
  const int before = allocations_so_far;
  work();
  return allocations_so_far - before;
}

// Whether the compiler can run this lambda itself, and gets the answer true.
template <typename Question>
constexpr bool is_true_while_compiling(Question /*question*/) {
  return requires { requires std::bool_constant<Question{}()>::value; };
}
