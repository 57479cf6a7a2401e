// clang-format off
#include <unordered_set>

class Place {};
struct PlaceHash {
  std::size_t operator()(const Place& place) const;
  std::size_t buckets() const;  // expect: wrap-primitives
};
struct Scatter {
  std::size_t operator()(Place place) const;
};
using Places = std::unordered_set<Place, Scatter>;
struct Area {
  std::size_t operator()(Place place) const;  // expect: wrap-primitives
};

struct Promise {
  void return_value(int result);
  int await_resume();
  static void* operator new(std::size_t size);
};
void return_value(int result);  // expect: wrap-primitives
