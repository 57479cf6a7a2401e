// clang-format off
void step(int value);

void four() {
  step(1);
  step(2);

  // Neither comments nor blank lines count.
  step(3);
  step(4);
}

void five() {  // expect: short-methods
  step(1);
  step(2);
  step(3);
  step(4);
  step(5);
}

void none() {}
