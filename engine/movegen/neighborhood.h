// What every cell at once can see of a set of cells in its six directions.

#ifndef WAGGLE_ENGINE_MOVEGEN_NEIGHBORHOOD_H_
#define WAGGLE_ENGINE_MOVEGEN_NEIGHBORHOOD_H_

namespace waggle::WAGGLE_ISA {

// The cells that are in at least two of the three sets.
template <typename Board>
Board Majority(const Board& a, const Board& b, const Board& c) {
  return (a & b) | (c & (a | b));
}

// A set of cells for each direction.
template <typename Board>
struct Neighborhood {
  // For each direction, the cells whose neighbour in that direction is one of `cells`.
  static Neighborhood Of(const Board& cells) {
    const Board north = cells.NorthWest();
    const Board south = cells.SouthEast();
    return {cells.West(), north, north.East(), cells.East(), south, south.West()};
  }

  // Each direction's set is that of the next direction clockwise, or anticlockwise.
  Neighborhood RightFlanks() const {
    return {south_east, south_west, west, north_west, north_east, east};
  }
  Neighborhood LeftFlanks() const {
    return {north_east, east, south_east, south_west, west, north_west};
  }

  Neighborhood operator&(const Neighborhood& other) const {
    return Zip(other, [](const Board& a, const Board& b) { return a & b; });
  }
  Neighborhood operator|(const Neighborhood& other) const {
    return Zip(other, [](const Board& a, const Board& b) { return a | b; });
  }
  Neighborhood operator^(const Neighborhood& other) const {
    return Zip(other, [](const Board& a, const Board& b) { return a ^ b; });
  }
  Neighborhood operator-(const Neighborhood& other) const {
    return Zip(other, [](const Board& a, const Board& b) { return a - b; });
  }

  // The cells that are in the set of at least one direction, of at least two, and of all.
  Board Any() const { return (east | south_east | south_west) | (west | north_west | north_east); }
  Board Several() const {
    return Majority(east, south_east, south_west) | Majority(west, north_west, north_east) |
           ((east | south_east | south_west) & (west | north_west | north_east));
  }
  Board All() const { return (east & south_east & south_west) & (west & north_west & north_east); }
  // Several(), more cheaply, where no cell is in the sets of two directions side by side.
  Board SeveralApart() const {
    return Majority(east | south_east, south_west | west, north_west | north_east);
  }

  template <typename Operation>
  Neighborhood Zip(const Neighborhood& other, Operation combine) const {
    return {combine(east, other.east),
            combine(south_east, other.south_east),
            combine(south_west, other.south_west),
            combine(west, other.west),
            combine(north_west, other.north_west),
            combine(north_east, other.north_east)};
  }

  Board east;
  Board south_east;
  Board south_west;
  Board west;
  Board north_west;
  Board north_east;
};

// Grows `seed` by `spread` until it reaches no further cell of `region`.
template <typename Board, typename Spread>
Board Flood(Board seed, const Board& region, Spread spread) {
  for (;;) {
    const Board fresh = (spread(seed) & region) - seed;
    if (fresh.empty()) return seed;
    seed |= fresh;
  }
}

}  // namespace waggle::WAGGLE_ISA

#endif  // WAGGLE_ENGINE_MOVEGEN_NEIGHBORHOOD_H_
