// clang-format off
#define CHOOSE(test, one, other) if (test) one; else other
#define OR_GIVE_UP else return
#define WHEN(test) if (work(0); test)
#define SAME(code) code

bool ready(int value);
bool work(int value);

void three_expressions(int value) {
  if (work(value); ready(value)) work(1);
  if (ready(value)) work(1); else work(2);  // expect: no-else
  if (; ready(value)) work(1);
  if (bool found = ready(value)) work(found);
  if (bool found = ready(value)) work(1); else work(found);  // expect: no-else
  if (int next = value + 1; bool found = ready(next)) work(found);
  if ([] { return true; }()) work(1); else work(2);  // expect: no-else
}

void macros(int value) {
  CHOOSE(ready(value),  // expect: no-else
         work(1),
         work(2));
  WHEN(ready(value)) work(1);
  if (ready(value)) work(1);
  OR_GIVE_UP;  // expect: no-else
  if (ready(value)) SAME(work(1));
  else  // expect: no-else
    SAME(work(2));
}

void after_comment_and_directive(int value) {
  if (ready(value)) {
  }
  // What else?
#if 0
  else work(1);
#else
  else;  // expect: no-else
#endif
}

const auto in_lambda = [](auto value) {
  if (value) return 1;
  else return 2;  // expect: no-else
};

#define PROVIDED if
void keyword_from_macro(int value) {
  PROVIDED (work(0); ready(value)) work(1);
  PROVIDED (ready(value)) work(1); else work(2);  // expect: no-else
}
