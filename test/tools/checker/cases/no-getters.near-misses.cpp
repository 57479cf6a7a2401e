// clang-format off
#include <memory>
#include <optional>
#include <string>
#include <utility>

struct Name {
  Name(std::string text, int style = 0);
  operator bool() const;
};

#define GETTER(name) auto name() const { return name##_; }

class Person {
 public:
  std::string copied() const { return (text_); }  // expect: no-getters
  std::string moved() && { return std::move(text_); }  // expect: no-getters
  Name converted() const { return text_; }  // expect: no-getters
  Name cast() const { return static_cast<Name>(text_); }  // expect: no-getters
  bool by_operator() const { return name_; }  // expect: no-getters
  const int* address() const { return &age_; }  // expect: no-getters
  int owned() const { return *owned_; }  // expect: no-getters
  int maybe() const { return *maybe_; }  // expect: no-getters
  operator long() const { return age_; }  // expect: no-getters
  friend int age_of(const Person& person) { return person.age_; }  // expect: no-getters
  GETTER(age)  // expect: no-getters

  void rename(std::string text) { text_ = std::move(text); }  // expect: no-getters
  Person& aged(int age) { this->age_ = age; return *this; }  // expect: no-getters
  void store(int age) { *owned_ = age; }  // expect: no-getters
  void SetUp() {}  // expect: no-getters
  int get() const;

  Name built() const { return Name{text_}; }
  Name called() const { return Name(text_); }
  Name braced() const { return {text_}; }
  int negated() const { return -age_; }
  int of_library() const { return pair_.first; }
  int shared() const { return population; }
  char initial() const { return text_[0]; }
  const Person& itself() const { return *this; }
  void reset() { age_ = 0; }
  void getaway(int age) { age_ = age + 1; }
  Person& operator=(int age) { age_ = age; return *this; }
  friend bool operator==(const Person&, const Person&);

  static int population;
  union {  // expect: no-getters
    int open;
  };

 protected:
  int inherited_;  // expect: no-getters

 private:
  int get_hidden() const { return age_; }
  union {
    int closed_;
  };
  std::string text_;
  Name name_;
  int age_;
  std::unique_ptr<int> owned_;
  std::optional<int> maybe_;
  std::pair<int, int> pair_;
};

int Person::get() const { return 1; }  // expect: no-getters
int get_answer() { return 42; }  // expect: no-getters
static int get_secret() { return 42; }

class SetOfNames {
 public:
  SetOfNames() {}
  ~SetOfNames() {}
};

template <typename Value>
class Box {
 public:
  const Value& value() const { return value_; }  // expect: no-getters
  Value taken() { return std::move(this->value_); }  // expect: no-getters
  auto pointee() const { return *value_; }  // expect: no-getters
  void put(Value value) { value_ = std::move(value); }  // expect: no-getters
  template <typename Other>
  friend Other open(const Box<Other>& box) { return box.value_; }  // expect: no-getters
  auto part() const { return value_.part; }
  Value rebuilt() const { return Value(value_); }
  Value outside() const;

 private:
  Value value_;
};

template <typename Value>
Value Box<Value>::outside() const { return value_; }  // expect: no-getters
