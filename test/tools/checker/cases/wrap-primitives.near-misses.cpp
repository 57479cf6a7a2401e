// clang-format off
#include <compare>
#include <cstddef>
#include <exception>
#include <functional>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

class Name {};

class Count {
 public:
  Count& operator++();
  Count operator++(int);
  Count operator+(int more) const;  // expect: wrap-primitives
  explicit operator bool() const;
  explicit operator int() const;  // expect: wrap-primitives
  auto deduced() const { return count_; }  // expect: wrap-primitives
  auto operator<=>(const Count&) const = default;
  template <typename Tag> explicit Count(int count);
  void refuse(double) = delete;

 protected:
  void reset(int count);  // expect: wrap-primitives

 private:
  friend void bump(Count&, int steps);  // expect: wrap-primitives
  void hidden(int count);
  template <typename Tag> void hidden_template(int count);
  int count_;
};

void bump(Count&, int) {}
void Count::hidden(int) {}
template <typename Tag> void Count::hidden_template(int) {}
void Count::reset(int) {}

Count operator""_items(unsigned long long count);
Count operator--(Count&, int);
int main(int, char**) {}

template <>
struct std::hash<Count> {
  std::size_t operator()(const Count&) const;
};

struct Failure : std::exception {
  const char* what() const noexcept override;
};
struct WorseFailure : Failure {
  const char* what() const noexcept override;
};

struct Shape {
  virtual double area() const = 0;  // expect: wrap-primitives
};
struct Square : Shape {
  double area() const override;  // expect: wrap-primitives
};

std::optional<bool> maybe();  // expect: wrap-primitives
std::optional<Name> maybe_name();
void nested(std::pair<Name, std::tuple<Name, char>> parts);  // expect: wrap-primitives
void text(const char* letters);  // expect: wrap-primitives
void view(std::u16string_view letters);  // expect: wrap-primitives
void others(std::byte byte, void* memory, std::vector<int> numbers, int list[], void (*call)(int));
std::function<void(int)> callback();
const bool& flag();

template <typename Value>
void half_known(std::pair<Value, int> pair);  // expect: wrap-primitives
template <typename Value>
Value unknown(Value value, std::optional<Value> other, auto third) { return value; }
const int instantiated = unknown(1, std::optional{2}, 3);
template <typename Value>
static int hidden_template(Value, int);

static int declared_static(int);
int declared_static(int value) { return value; }

namespace {
int unnamed(int);
struct Helper {
  void member(int);  // expect: wrap-primitives
};
}  // namespace

const auto lambda = [](int value) { return value; };

template <typename Value>
class Box {
  Value value_;
};
class Labelled : Box<int> {  // expect: wrap-primitives
  Name name_;
};
class Named : Box<Name> {
  Name name_;
};
class Either {
  union {
    int whole_;
    double real_;
  };
};
union Number {  // expect: wrap-primitives
  int whole;
  double real;
};

#define TAKES_NUMBER(name) void take_##name(int name)
TAKES_NUMBER(size);  // expect: wrap-primitives
