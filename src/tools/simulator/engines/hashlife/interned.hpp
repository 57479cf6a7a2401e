#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace engines::hashlife {

// Keeps one record for each distinct `content`, and numbers them. Number 0 has empty content.
// Records never move, so a reference to one outlives later additions.
template <typename Record>
class Interned {
 public:
  using Content = decltype(Record::content);

  Interned() { number_of({}); }

  std::uint32_t number_of(const Content& content) {
    const auto hash = hash_of(content);
    auto at = hash & mask();
    for (; slots_[at].hash != 0; at = (at + 1) & mask()) {
      if (slots_[at].hash == hash && (*this)[slots_[at].number].content == content) {
        return slots_[at].number;
      }
    }
    slots_[at] = {hash, size_};
    return add(content);
  }

  Record& operator[](std::uint32_t number) const {
    return (*blocks_[number / block_size])[number % block_size];
  }

  // Counts the index at its largest, which is while it doubles.
  std::size_t bytes() const { return size_ * (sizeof(Record) + (4 * sizeof(Slot))); }

 private:
  static constexpr std::uint32_t block_size = 1024;
  using Block = std::array<Record, block_size>;

  struct Slot {
    std::uint32_t hash = 0;  // Zero marks a free slot.
    std::uint32_t number = 0;
  };

  static std::uint32_t hash_of(const Content& content) {
    std::uint64_t hash = 0;
    for (const auto word : std::bit_cast<std::array<std::uint64_t, sizeof(Content) / 8>>(content)) {
      hash = (std::rotl(hash, 29) ^ word ^ (word >> 32U)) * 0x9E37'79B9'7F4A'7C15U;
    }
    return static_cast<std::uint32_t>(hash >> 32U) | 0x8000'0000U;
  }

  std::size_t mask() const { return slots_.size() - 1; }

  std::uint32_t add(const Content& content) {
    if (size_ % block_size == 0) {
      blocks_.push_back(std::make_unique<Block>());
    }
    (*this)[size_].content = content;
    if (size_ >= slots_.size() / 4 * 3) {
      double_the_index();
    }
    return size_++;
  }

  void double_the_index() {
    for (const auto slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.hash != 0) {
        auto at = slot.hash & mask();
        while (slots_[at].hash != 0) {
          at = (at + 1) & mask();
        }
        slots_[at] = slot;
      }
    }
  }

  std::vector<std::unique_ptr<Block>> blocks_;
  std::vector<Slot> slots_ = std::vector<Slot>(block_size);
  std::uint32_t size_ = 0;
};

}  // namespace engines::hashlife
