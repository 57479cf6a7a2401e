// clang-format off
#define REPEAT(times) for (int round = 0; round < (times); ++round)

bool ready(int value);
void work(int value);

void branchInLoop(int limit) {
  for (int index = 0; index < limit; ++index) {
    if (ready(index)) {  // expect: one-indent
      work(index);
    }
  }
}

void withoutBraces(int rows, int columns) {
  for (int row = 0; row < rows; ++row)
    for (int column = 0; column < columns; ++column)  // expect: one-indent
      work(row + column);
}

void loopInTry(int value) {
  try {
    while (ready(value)) work(value);  // expect: one-indent
  } catch (...) {
    work(0);
  }
}

void branchInLambdaInLoop(int limit) {
  while (ready(limit)) {
    auto step = [](int value) {
      if (ready(value)) work(value);  // expect: one-indent
    };
    step(limit);
  }
}

template <typename Value>
void neverInstantiated(Value value) {
  if constexpr (sizeof(Value) > 1) {
    if (value) work(1);  // expect: one-indent
  }
}

void loopFromMacro(int value) {
  if (ready(value)) {
    REPEAT(3) work(round);  // expect: one-indent
  }
}

void inSequence(int value) {
  if (!ready(value)) return;
  for (int index = 0; index < value; ++index) work(index);
}

void chainOfBranches(int value) {
  if (value == 1) {
    work(1);
  } else if (value == 2) {
    work(2);
  }
}

void conditionalInLoop(int limit) {
  for (int index = 0; index < limit; ++index) work(ready(index) ? 1 : 0);
}

void branchInLambda(int value) {
  auto step = [value] {
    if (ready(value)) work(value);
  };
  step();
}

void bareBlock(int value) {
  {
    if (ready(value)) work(value);
  }
}

void flatSwitch(int value) {
  switch (value) {
    case 1: {
      work(1);
      break;
    }
    default:
      work(0);
  }
}
