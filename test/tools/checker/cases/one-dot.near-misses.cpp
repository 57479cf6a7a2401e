// clang-format off
#include <cassert>
#include <coroutine>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct Tail {
  void wag() const;
  explicit operator bool() const;
  operator int() const;
  Tail operator+(Tail) const;
  Tail operator-() const;
};
struct Maker {
  Tail operator()() const;
};
struct Dog {
  using Self = Dog;
  const Self& fed() const;
  auto walked() const { return *this; }
  const Dog* friendliest() const;
  Dog told(int) const;
  Dog told(char) const;
  Tail rear() const;
  Tail tail;
  Maker maker;
  std::vector<Tail> spares;
  Tail pair[2];
  std::shared_ptr<Tail> owned;
  std::optional<Tail> maybe;
  union {
    int age;
  };
};
struct Puppy : Dog {};
Tail best(Tail);

#define WAG(dog) dog.rear().wag()
#define SAME(code) code

void chains(const Dog& dog) {
  (dog.tail).wag();  // expect: one-dot
  dog.spares[0].wag();  // expect: one-dot
  dog.pair[0].wag();  // expect: one-dot
  (*dog.owned).wag();  // expect: one-dot
  dog.maybe->wag();  // expect: one-dot
  dog.maker().wag();  // expect: one-dot
  dog.friendliest()->rear();  // expect: one-dot
  dog.fed().tail.wag();  // expect: one-dot
  WAG(dog);  // expect: one-dot
  assert(dog.spares.empty());  // expect: one-dot
  SAME(dog.tail
           .wag());  // expect: one-dot
}

void allowed(const Dog& dog, const Puppy& puppy, const std::string& text, Tail Dog::*part) {
  if (dog.tail) dog.fed().walked().rear();
  const int converted = dog.rear();
  const int anonymous = dog.age;
  puppy.fed().rear();
  text.substr(1).size();
  (dog.tail + dog.tail).wag();
  (-dog.tail).wag();
  best(dog.tail).wag();
  Tail(dog.tail).wag();
  static_cast<Tail>(dog.tail).wag();
  (dog.*part).wag();
  for (const auto& spare : dog.spares) spare.wag();
}

template <typename Value>
struct Box : Value {
  Box next() const;
  Dog dog;
  void act(Box other) {
    other.next().next();  // expect: one-dot
    next().next();
    this->inherited.wag();
    (*this).dog.rear();
    this->dog.fed().rear();
    this->dog.tail.wag();  // expect: one-dot
  }
};

void generic(auto animal, const Dog& dog) {
  animal
      .fed()
      .template as<std::vector<int>>(  // expect: one-dot
          1);
  animal.spares[0]
      ->wag();  // expect: one-dot
  (*animal.owned).wag();  // expect: one-dot
  WAG(animal);  // expect: one-dot
  assert(animal.spares.empty());  // expect: one-dot
  dog.told(animal).rear();
  best(animal.tail).wag();
  (animal.tail + animal.tail).wag();
}

void instantiated(const Box<Tail>& box) { box.next().next(); }

template <typename Animal>
concept Wagging = requires(Animal animal) { animal.rear().wag(); };  // expect: one-dot

void initialiser(const Dog& dog) {
  for (auto size = dog.spares.size(); const auto& spare : dog.spares) size--;  // expect: one-dot
}

struct Kennel {
  template <int number> Dog resident() const;
  void act() const { resident<0>().rear(); }
  struct promise_type {
    Kennel get_return_object();
    std::suspend_never initial_suspend();
    std::suspend_never final_suspend() noexcept;
    void return_void();
    void unhandled_exception();
  };
  std::suspend_always rest() const;
};

Kennel coroutine(Kennel kennel, Dog dog) {
  co_await kennel.rest();
  dog.tail.wag();  // expect: one-dot
}
