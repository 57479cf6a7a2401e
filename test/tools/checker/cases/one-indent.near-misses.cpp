// clang-format off
#include <cassert>
#include <vector>

#define CHOOSE(test, one, other) if (test) one; else other
#define ONCE(action) do { action; } while (false)

bool ready(int value);
void work(int value);

void chain_across_lines(int value) {
  if (value == 1) work(1);
  else
    if (value == 2) work(2);
  else [[likely]] if (value == 3) work(3);
}

void braces_after_else(int value) {
  if (value == 1) {
    work(1);
  } else {
    if (value == 2) work(2);  // expect: one-indent
  }
}

void loop_after_else(int value) {
  if (value == 1) work(1);
  else while (ready(value)) work(2);  // expect: one-indent
}

void chain_in_loop(int value) {
  do {
    if (value == 1) work(1);  // expect: one-indent
    else if (value == 2) work(2);
  } while (ready(value));
}

void initialiser_is_not_a_branch(int value) {
  if (work(value); ready(value))
    if (value == 2) work(2);  // expect: one-indent
}

void in_handler(int value) try {
  work(value);
} catch (...) {
  switch (value) { default: work(0); }  // expect: one-indent
}

void in_condition(int value) {
  while ([&] {
    if (ready(value)) return true;  // expect: one-indent
    return false;
  }()) work(value);
}

void local_class(const std::vector<int>& values) {
  for (int value : values) {
    struct Local {
      void act() { if (ready(1)) work(1); }
    };
    assert(ready(value));
  }
}

void in_library_argument(int value) {
  if (ready(value))
    assert([&] {
      for (;;) return true;  // expect: one-indent
    }());
}

void macros(int value) {
  CHOOSE(ready(value), work(1), work(2));
  ONCE(work(1));
  ONCE(if (ready(value)) work(1));  // expect: one-indent
}

void inactive(int value) {
#if 0
  while (ready(value))
#endif
  if (ready(value)) work(value);
}
