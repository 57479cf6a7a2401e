// clang-format off
#define OTHERWISE else

void work(int value);

int plain(bool alive) {
  if (alive) {
    return 1;
  } else {  // expect: no-else
    return 0;
  }
}

void chain(int value) {
  if (value == 1) {
    work(1);
  } else if (value == 2) {  // expect: no-else
    work(2);
  } else {  // expect: no-else
    work(3);
  }
}

void keywordOnItsOwnLine(bool alive) {
  if (alive)
    work(1);
  else  // expect: no-else
    work(0);
}

template <typename Value>
int atCompileTime() {
  if constexpr (sizeof(Value) > 4) return 8;
  else return 4;  // expect: no-else
}

void throughMacro(bool alive) {
  if (alive) work(1);
  OTHERWISE work(0);  // expect: no-else
}

int guardClause(bool alive) {
  if (alive) return 1;
  return 0;
}

int conditional(bool alive) { return alive ? 1 : 0; }

int withDefault(int value) {
  switch (value) {
    case 1: return 1;
    default: return 0;
  }
}

// Nothing else in this comment counts.
const char* inText() { return "if (this) that; else other;"; }

void withInitialiser(int elsewhere) {
  if (int doubled = elsewhere * 2; doubled > 2) work(doubled);
}

#ifdef NEVER_DEFINED
constexpr int width = 1;
#else
constexpr int width = 2;
#endif
