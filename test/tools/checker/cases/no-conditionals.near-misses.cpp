// clang-format off
#include <cassert>

int choose(int value) {
  assert(value > 0 && value < 9);
  if (value == 1) return 1;  // expect: no-conditionals
  else if (value == 2) return 2;  // expect: no-conditionals
  switch (value) { default: break; }  // expect: no-conditionals
  while (value > 5 || value < 3) --value;
  return value > 4
             ? 1  // expect: no-conditionals
             : 0;
}
