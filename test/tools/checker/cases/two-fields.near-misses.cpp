// clang-format off
#include <stdexcept>
#include <tuple>
#include <utility>

struct Part {};
struct One { Part first; };
struct Two { Part first, second; };
template <typename Value> struct Both { Value first, second; };
template <typename Value> struct Middle : Both<Value> {};
template <typename Base> struct Mixin : Base { Part mixed; };
template <int depth> struct Tower : Tower<depth - 1> {};
template <> struct Tower<0> { Part ground; };
using Alias = Two;

struct ThroughAlias : Alias { Part third; };  // expect: two-fields
struct ThroughTemplate : Both<Part> { Part third; };  // expect: two-fields
struct ThroughTwoTemplates : Middle<Part> { Part third; };  // expect: two-fields
struct ThroughMixin : Mixin<Two> {};  // expect: two-fields
struct ThroughRecursion : Tower<2> { Part second; };
struct SeveralBases : One, Two {};  // expect: two-fields
struct FromLibrary : std::runtime_error, std::pair<Part, Part> { Part first, second; };

template <typename Value> struct DependentBase : Both<Value> { Part third; };
template <typename Value> struct KnownBase : Two { Value third; };  // expect: two-fields
template struct KnownBase<int>;
template <typename Value> struct Both<Value*> { Value first, second, third; };  // expect: two-fields

struct Left : virtual One {};
struct Right : virtual One {};
struct Diamond : Left, Right { Part second; };

struct WithUnion {
  union { int whole; double real; char letter; };
  Part second;
};
struct WithUnionAndMore {  // expect: two-fields
  union { int whole; double real; };
  Part second, third;
};
union Plain { int whole; double real; char letter; };  // expect: two-fields

struct Padded { int low : 2; int : 2; int high : 2; };
struct OnePair { std::pair<Part, Part> parts; };
struct PairAndMore { const std::pair<Part, Part>& parts; Part third; };  // expect: two-fields
template <typename Value>
struct DependentTuple { std::tuple<Value, Value, Value> parts; };  // expect: two-fields

struct Declared;
#define TRIPLE(name) struct name { Part first, second, third; }
TRIPLE(FromMacro);  // expect: two-fields

void local() {
  struct { Part first, second, third; } unnamed;  // expect: two-fields
}
