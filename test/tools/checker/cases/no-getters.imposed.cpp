// clang-format off
class Task {};
struct Promise {
  Task get_return_object() { return {}; }
  Task get_task() { return {}; }  // expect: no-getters
};

class Place {
 public:
  template <unsigned long Index> int get() const { return row_; }
  template <typename Number> Number get(Number) const { return row_; }  // expect: no-getters

 private:
  int row_;
};
template <unsigned long Index> int get(const Place& place) { return place.get<Index>(); }
template <> int get<0>(const Place& place) { return place.get<0>(); }
