// clang-format off
#include <tuple>

class Part {};

class Three {  // expect: two-fields
  Part first_;
  Part second_;
  Part third_;
};

struct OneDeclaration {  // expect: two-fields
  int red, green, blue;
};

class Two {
  Part first_;
  Part second_;
};

class Extended : public Two {  // expect: two-fields
  Part third_;
};

template <typename Value>
class Triple {  // expect: two-fields
  Value first_;
  Value second_;
  Value third_;
};

class Packed {  // expect: two-fields
  std::tuple<Part, Part, Part> parts_;
};

class Outer {
  struct Inner {  // expect: two-fields
    Part first;
    Part second;
    Part third;
  };
  Inner inner_;
};

class WithStatics {
  static constexpr int limit = 3;
  static Part shared;
  Part first_;
  Part second_;
};

class Composed {
  Two left_;
  Two right_;
};

class AddsBehaviour : public Two {
  void act(Part first, Part second, Part third);
};

int captures(int first, int second, int third) {
  return [first, second, third] { return first + second + third; }();
}
