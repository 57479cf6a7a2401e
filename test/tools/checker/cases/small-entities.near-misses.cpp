// clang-format off
void step(int value);

#define MANY_STEPS \
  step(1); \
  step(2); \
  step(3); \
  step(4); \
  step(5); \
  step(6); \
  step(7); \
  step(8); \
  step(9); \
  step(10); \
  step(11)

void long_macro() { MANY_STEPS; }

void ten_with_inactive_lines() {
  step(1);
  step(2);
  step(3);
  step(4);
  step(5);
  step(6);
  step(7);
  step(8);
#if 0
  step(9);
#endif
  /* A comment
     of two lines. */
}

void ten_after_a_long_signature(int first,
                                int second)
{
  step(1);
  step(2);
  step(3);
  step(4);
  step(5);
  step(6);
  step(7);
  step(8);
}

void raw_string() {  // expect: small-entities
  step(1);
  step(2);
  step(3);
  step(4);
  step(5);
  step(6);
  const char* text = R"(
    // This is text, and no comment.
  )";
}

struct Initialised {
  Initialised()
      : first{1},
        second{2} {
    step(1);
    step(2);
    step(3);
    step(4);
    step(5);
    step(6);
    step(7);
    step(8);
  }
  int first, second;
};

const auto lambda_outside_a_function = [] {
  step(1);
  step(2);
  step(3);
  step(4);
  step(5);
  step(6);
  step(7);
  step(8);
  step(9);
};

// 6 lines here, and 45 in its functions below.
template <typename Value>
struct Scattered {  // expect: small-entities
  Scattered();
  template <typename Other> void act(Other other);
  struct Inner { void act(); };
  friend void befriended();
};

template <typename Value>
Scattered<Value>::Scattered() {  // expect: small-entities
  step(1);
  step(2);
  step(3);
  step(4);
  step(5);
  step(6);
  step(7);
  step(8);
  step(9);
  step(10);
  step(11);
  step(12);
  step(13);
  step(14);
  step(15);
  step(16);
  step(17);
  step(18);
  step(19);
  step(20);
}

template <typename Value>
template <typename Other>
void Scattered<Value>::act(Other other) {  // expect: small-entities
  step(1);
  step(2);
  step(3);
  step(4);
  step(5);
  step(6);
  step(7);
  step(8);
  step(9);
  step(10);
  step(11);
  step(12);
  step(13);
  step(14);
  step(15);
  step(16);
  step(17);
  step(18);
  step(19);
  step(20);
  step(21);
}
