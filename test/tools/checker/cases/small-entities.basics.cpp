// clang-format off
void step(int value);

class FiftyOne {  // expect: small-entities
  void act1();
  void act2();
  void act3();
  void act4();
  void act5();
  void act6();
  void act7();
  void act8();
  void act9();
  void act10();
  void act11();
  void act12();
  void act13();
  void act14();
  void act15();
  void act16();
  void act17();
  void act18();
  void act19();
  void act20();
  void act21();
  void act22();
  void act23();
  void act24();
  void act25();
  void act26();
  void act27();
  void act28();
  void act29();
  void act30();
  void act31();
  void act32();
  void act33();
  void act34();
  void act35();
  void act36();
  void act37();
  void act38();
  void act39();
  void act40();
  void act41();
  void act42();
  void act43();
  void act44();
  void act45();
  void act46();
  void act47();
  void act48();
  void act49();
};

class Fifty {
  void act1();
  void act2();
  void act3();
  void act4();
  void act5();
  void act6();
  void act7();
  void act8();
  void act9();
  void act10();
  void act11();
  void act12();
  void act13();
  void act14();
  void act15();
  void act16();
  void act17();
  void act18();
  void act19();
  void act20();
  void act21();
  void act22();
  void act23();
  void act24();
  void act25();
  void act26();
  void act27();
  void act28();
  void act29();
  void act30();
  void act31();
  void act32();
  void act33();
  void act34();
  void act35();
  void act36();
  void act37();
  void act38();
  void act39();
  void act40();
  void act41();
  void act42();
  void act43();
  void act44();
  void act45();
  void act46();
  void act47();
  void act48();
};

class FiftyWithComments {
  void act1();
  void act2();
  void act3();
  void act4();
  void act5();
  void act6();
  void act7();
  void act8();
  void act9();
  void act10();
  void act11();
  void act12();
  void act13();
  void act14();
  void act15();
  void act16();
  void act17();
  void act18();
  void act19();
  void act20();
  void act21();
  void act22();
  void act23();
  void act24();

  // Neither comments
  // nor blank lines count.

  void react1();
  void react2();
  void react3();
  void react4();
  void react5();
  void react6();
  void react7();
  void react8();
  void react9();
  void react10();
  void react11();
  void react12();
  void react13();
  void react14();
  void react15();
  void react16();
  void react17();
  void react18();
  void react19();
  void react20();
  void react21();
  void react22();
  void react23();
  void react24();
};

// 43 lines here and 8 below.
class Split {  // expect: small-entities
  void act1();
  void act2();
  void act3();
  void act4();
  void act5();
  void act6();
  void act7();
  void act8();
  void act9();
  void act10();
  void act11();
  void act12();
  void act13();
  void act14();
  void act15();
  void act16();
  void act17();
  void act18();
  void act19();
  void act20();
  void act21();
  void act22();
  void act23();
  void act24();
  void act25();
  void act26();
  void act27();
  void act28();
  void act29();
  void act30();
  void act31();
  void act32();
  void act33();
  void act34();
  void act35();
  void act36();
  void act37();
  void act38();
  void act39();
  void act40();
  void act41();
};

void Split::act1() {
  step(1);
  step(2);
  step(3);
  step(4);
  step(5);
  step(6);
}

// 42 lines here and 8 below.
class SplitToFifty {
  void act1();
  void act2();
  void act3();
  void act4();
  void act5();
  void act6();
  void act7();
  void act8();
  void act9();
  void act10();
  void act11();
  void act12();
  void act13();
  void act14();
  void act15();
  void act16();
  void act17();
  void act18();
  void act19();
  void act20();
  void act21();
  void act22();
  void act23();
  void act24();
  void act25();
  void act26();
  void act27();
  void act28();
  void act29();
  void act30();
  void act31();
  void act32();
  void act33();
  void act34();
  void act35();
  void act36();
  void act37();
  void act38();
  void act39();
  void act40();
};

void SplitToFifty::act1() {
  step(1);
  step(2);
  step(3);
  step(4);
  step(5);
  step(6);
}

template <typename Value>
struct FiftyOneTemplate {  // expect: small-entities
  void act1();
  void act2();
  void act3();
  void act4();
  void act5();
  void act6();
  void act7();
  void act8();
  void act9();
  void act10();
  void act11();
  void act12();
  void act13();
  void act14();
  void act15();
  void act16();
  void act17();
  void act18();
  void act19();
  void act20();
  void act21();
  void act22();
  void act23();
  void act24();
  void act25();
  void act26();
  void act27();
  void act28();
  void act29();
  void act30();
  void act31();
  void act32();
  void act33();
  void act34();
  void act35();
  void act36();
  void act37();
  void act38();
  void act39();
  void act40();
  void act41();
  void act42();
  void act43();
  void act44();
  void act45();
  void act46();
  void act47();
  void act48();
  void act49();
};

void eleven() {  // expect: small-entities
  step(1);
  step(2);
  step(3);
  step(4);
  step(5);
  step(6);
  step(7);
  step(8);
  step(9);
}

void ten() {
  step(1);
  step(2);
  step(3);
  step(4);
  step(5);
  step(6);
  step(7);
  step(8);
}

void tenWithGaps() {
  step(1);
  step(2);
  step(3);
  step(4);

  // The second half.

  step(1);
  step(2);
  step(3);
  step(4);
}

class SmallClass {
  void elevenInline() {  // expect: small-entities
    step(1);
    step(2);
    step(3);
    step(4);
    step(5);
    step(6);
    step(7);
    step(8);
    step(9);
  }
};

void elevenWithLambda() {  // expect: small-entities
  auto run = [] {
    step(1);
    step(2);
    step(3);
    step(4);
    step(5);
    step(6);
  };
  run();
}
