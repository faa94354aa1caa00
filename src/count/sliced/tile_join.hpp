#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "count/sliced/lane_engine.hpp"

namespace nqueens::counting {

// What one colour brings to a tile. The closings must outlive the use of this.
struct TileColour {
  Tile openings;
  const Closings* closings;
};

struct Products {
  std::array<Count, kMostLanes> by_lane;
  std::uint64_t placements;
};

// Tallies both colours of a tile, and multiplies them. The result is exact: where 16-bit
// counters fall short, it goes back and uses wider ones.
class TileJoin {
 public:
  explicit TileJoin(LaneEngine& engine) : engine_(engine) {}

  // The colours must outlive the calls to `products`.
  void tally(int size, const TileColour& black, const TileColour& white);

  // For each lane, the sum of black x white over the cells from `first` up to `last`.
  Products products(std::size_t first, std::size_t last);

 private:
  struct alignas(kMostLanes * sizeof(LaneCounter)) Block {
    std::array<LaneCounter, kMostLanes> counters;
  };

  struct Counters {
    const TileColour* colour = nullptr;
    std::vector<Block> narrow;
    std::vector<std::uint64_t> wide;  // Empty until it is needed.

    LaneCounter* data() { return reinterpret_cast<LaneCounter*>(narrow.data()); }
  };

  void widen(Counters& counters);
  void add_to_wide(Counters& counters, const Tile& tallied);

  LaneEngine& engine_;
  int size_ = 0;
  Counters black_;
  Counters white_;
};

}  // namespace nqueens::counting
