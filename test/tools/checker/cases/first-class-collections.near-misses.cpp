// clang-format off
#include <array>
#include <bitset>
#include <functional>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <vector>

class Seat {};
template <typename Item> using Row = std::vector<Item>;

namespace ours {
template <typename Item> class vector {};
}  // namespace ours

void array(Seat seats[]);  // expect: first-class-collections
void reference(Seat (&seats)[3]);  // expect: first-class-collections
void pointer(Seat* seat);
void bits(std::bitset<8>* taken);  // expect: first-class-collections
void span(std::span<const Seat> seats);  // expect: first-class-collections
void held(std::optional<std::shared_ptr<Row<Seat>>> seats);  // expect: first-class-collections
void owned(std::unique_ptr<Seat[]> seats);  // expect: first-class-collections
void single(std::unique_ptr<Seat> seat);
void lookalikes(ours::vector<Seat>, std::string, Row<Seat>::iterator, std::ranges::ref_view<Row<Seat>>);
auto deduced() { return std::array<Seat, 2>{}; }  // expect: first-class-collections
std::function<void(Row<Seat>)> callback();
int main(int count, char* words[]) {}

template <typename Item>
void dependent(const Row<Item>& items);  // expect: first-class-collections
template <typename Item>
void member_type(typename Row<Item>::iterator item);

template <typename Item, int size>
class Shelf {  // expect: first-class-collections
  Item items_[size];
  Seat seat_;
};

class Seats {
 public:
  Seats(std::initializer_list<Seat> seats, Row<Seat> more);
  Seats& operator=(std::initializer_list<Seat> seats);  // expect: first-class-collections

 private:
  Row<Seat> seats_;
};

class Stalls : Seats {  // expect: first-class-collections
  Seat best_;
};

class FromLibrary : std::vector<Seat> {
  Seat best_;
};
