#include "count/sliced/tile_join.hpp"

#include <algorithm>
#include <span>

#include <nqueens/error.hpp>

namespace nqueens::counting {

void TileJoin::tally(int size, const TileColour& black, const TileColour& white) {
  size_ = size;
  black_.colour = &black;
  white_.colour = &white;
  for (Counters* counters : {&black_, &white_}) {
    const TileColour& colour = *counters->colour;
    counters->narrow.resize(colour.closings->cells());
    counters->wide.clear();
    engine_.tally(size, colour.openings, *colour.closings, counters->data());
  }
}

Products TileJoin::products(std::size_t first, std::size_t last) {
  const std::size_t lanes = engine_.lanes();
  Products result{};
  LaneSums sums;
  if (black_.wide.empty() && engine_.multiply(black_.data() + first * lanes,
                                              white_.data() + first * lanes, last - first, sums)) {
    std::copy_n(sums.products.begin(), lanes, result.by_lane.begin());
    result.placements = sums.counters;
    return result;
  }

  widen(black_);
  widen(white_);
  for (std::size_t cell = first; cell < last; ++cell) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const std::uint64_t black = black_.wide[cell * lanes + lane];
      const std::uint64_t white = white_.wide[cell * lanes + lane];
      result.by_lane[lane] += Count{black} * white;
      result.placements += black + white;
    }
  }
  return result;
}

void TileJoin::widen(Counters& counters) {
  if (!counters.wide.empty()) return;
  const std::size_t cells = counters.colour->closings->cells() - Closings::kTipsInBunch;
  counters.wide.assign(cells * engine_.lanes(), 0);
  add_to_wide(counters, counters.colour->openings);
}

// If a narrow counter has saturated, each half of the openings is tallied on its own.
void TileJoin::add_to_wide(Counters& counters, const Tile& tallied) {
  const std::span<const LaneCounter> narrow(counters.data(), counters.wide.size());
  if (std::ranges::find(narrow, kSaturated) == narrow.end()) {
    for (std::size_t i = 0; i < narrow.size(); ++i) counters.wide[i] += narrow[i];
    return;
  }
  if (std::ranges::all_of(tallied, [](OpeningList list) { return list.size() <= kListStep; })) {
    throw SystemError("a tally overflowed, and cannot be divided further");
  }
  std::array<Tile, 2> halves;
  for (int lane = 0; lane < kMostLanes; ++lane) {
    const OpeningList list = tallied[lane];
    const std::size_t middle = (list.size() + kListStep - 1) / (2 * kListStep) * kListStep;
    halves[0][lane] = list.first(middle);
    halves[1][lane] = list.subspan(middle);
  }
  for (const Tile& half : halves) {
    engine_.tally(size_, half, *counters.colour->closings, counters.data());
    add_to_wide(counters, half);
  }
}

}  // namespace nqueens::counting
