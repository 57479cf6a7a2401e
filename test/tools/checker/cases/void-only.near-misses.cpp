// clang-format off
class Lamp {
 public:
  Lamp();
  ~Lamp();
  bool operator==(const Lamp&) const = default;
  Lamp& operator=(const Lamp&) = default;
  void light() { [] { return true; }(); }
  bool is_lit() const;  // expect: void-only
  explicit operator bool() const;  // expect: void-only
  auto tell(auto listener) { listener([] { return 1; }); }
  auto ask(auto question) { return question; }  // expect: void-only

 private:
  int watts() const;  // expect: void-only
};

bool Lamp::is_lit() const { return true; }

int main() {}
