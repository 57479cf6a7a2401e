// clang-format off
#include <algorithm>
#include <vector>

void work(int value);

void repeat(const std::vector<int>& values) {
  for (int value : values) work(value);  // expect: no-loops
  for (;;) break;  // expect: no-loops
  while (values.empty()) work(0);  // expect: no-loops
  do {  // expect: no-loops
  } while (false);
  std::ranges::for_each(values, work);
  repeat(values);
}
