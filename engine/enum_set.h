// A set of small enum values in one machine word.

#ifndef WAGGLE_ENGINE_ENUM_SET_H_
#define WAGGLE_ENGINE_ENUM_SET_H_

#include <bit>
#include <initializer_list>

namespace waggle {

template <typename Enum, typename Word>
class EnumSet {
 public:
  // Visits the members in increasing order.
  class Iterator {
   public:
    constexpr explicit Iterator(Word rest) : rest_(rest) {}
    constexpr Enum operator*() const { return static_cast<Enum>(std::countr_zero(rest_)); }
    constexpr Iterator& operator++() {
      rest_ &= static_cast<Word>(rest_ - 1);
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    Word rest_;
  };

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> members) {
    for (const Enum member : members) Add(member);
  }
  static constexpr EnumSet FromBits(Word bits) {
    EnumSet set;
    set.bits_ = bits;
    return set;
  }

  constexpr Word bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool Has(Enum member) const { return (bits_ & Bit(member)) != 0; }
  constexpr bool Meets(EnumSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool HasSeveral() const { return (bits_ & (bits_ - 1)) != 0; }
  // The least member of a set that is not empty.
  constexpr Enum First() const { return *begin(); }

  constexpr void Add(Enum member) { bits_ |= Bit(member); }
  constexpr void Remove(Enum member) { bits_ &= static_cast<Word>(~Bit(member)); }

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }

  constexpr bool operator==(const EnumSet&) const = default;
  constexpr EnumSet operator|(EnumSet other) const { return FromBits(bits_ | other.bits_); }
  constexpr EnumSet operator&(EnumSet other) const { return FromBits(bits_ & other.bits_); }
  constexpr EnumSet operator-(EnumSet other) const {
    return FromBits(bits_ & static_cast<Word>(~other.bits_));
  }
  constexpr EnumSet& operator|=(EnumSet other) { return *this = *this | other; }
  constexpr EnumSet& operator-=(EnumSet other) { return *this = *this - other; }

 private:
  static constexpr Word Bit(Enum member) {
    return static_cast<Word>(Word{1} << static_cast<unsigned>(member));
  }

  Word bits_ = 0;
};

}  // namespace waggle

#endif  // WAGGLE_ENGINE_ENUM_SET_H_
