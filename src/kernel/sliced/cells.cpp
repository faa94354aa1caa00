#include "kernel/sliced/cells.hpp"

#include <cassert>
#include <cstring>

#include <nqueens/error.hpp>

namespace nqueens::kernel {

void Cells::clear(std::size_t cells, int lanes) {
  cells_ = cells;
  lanes_ = lanes;
  const std::size_t vectors = (cells * lanes + kMostLanes - 1) / kMostLanes;
  if (vectors_.size() < vectors) vectors_.resize(vectors);
  std::memset(vectors_.data(), 0, vectors * sizeof(Vector));
  carries_.clear();
}

void Cells::carry(std::size_t cell) {
  assert(cell < cells_);
  std::uint8_t* const counters = bytes() + cell * lanes_;
  if (!has_carried()) place_of_carries_.assign(cells_, 0);
  if (place_of_carries_[cell] == 0) {
    carries_.emplace_back();
    place_of_carries_[cell] = static_cast<std::uint16_t>(carries_.size());
  }
  Carries& carries = carries_[place_of_carries_[cell] - 1];
  std::uint32_t all_bits = 0;
  for (int lane = 0, lanes = lanes_; lane < lanes; ++lane) {
    all_bits |= carries[lane] += counters[lane];
    counters[lane] = 0;
  }
  if (all_bits >= kMostCarried) throw SystemError("a tally overflowed");
}

const Cells::Carries& Cells::carries(std::size_t cell) const {
  static constexpr Carries kNone = {};
  return has_carried(cell) ? carries_[place_of_carries_[cell] - 1] : kNone;
}

}  // namespace nqueens::kernel
