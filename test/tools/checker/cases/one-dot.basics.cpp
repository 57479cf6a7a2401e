// clang-format off
#include <memory>

struct Tail {
  void wag() const;
  int length;
};
struct Body {
  const Tail& rear() const;
  Tail tail;
};
struct Dog {
  const Body& torso() const;
  const Body* frame() const;
  Dog fed() const;
  int weight() const;
  void bark(int volume) const;
  Body body;
};
namespace kennel::yard { Dog adopt(); }

void calls(const Dog& dog) { dog.torso().rear(); }  // expect: one-dot

void fields(const Dog& dog) { const Tail copy = dog.body.tail; }  // expect: one-dot

void arrows(const Dog* dog) { dog->frame()->rear(); }  // expect: one-dot

void acrossLines(const Dog& dog) {
  dog.torso()
      .rear()  // expect: one-dot
      .wag();  // expect: one-dot
}

template <typename Animal>
void dependent(const Animal& animal) { animal.torso().rear(); }  // expect: one-dot

int unconnected(const Dog& left, const Dog& right) { return left.weight() + right.weight(); }

void asArgument(const Dog& left, const Dog& right) { left.bark(right.weight()); }

int fluent(const Dog& dog) { return dog.fed().fed().weight(); }

int scoped() { return kennel::yard::adopt().weight(); }

int smartPointer(const std::unique_ptr<Dog>& dog) { return dog->weight(); }

class Owner {
  int explicitThis() const { return this->dog_.weight(); }
  double decimals() const { return 1.5 * dog_.weight() + 0.25; }
  Dog dog_;
};
