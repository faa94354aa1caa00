#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "count/sliced/closings.hpp"

namespace nqueens::counting {

// The placements of one colour's queens in one set of even columns. In memory a list is followed
// by kDead up to a multiple of kListStep, and at least kListOverrun entries more may be read.
using OpeningList = std::span<const Diagonals>;

inline constexpr Diagonals kDead = ~Diagonals{0};
inline constexpr std::size_t kListStep = 8;
inline constexpr std::size_t kListOverrun = 128;

inline constexpr int kMostLanes = 32;

// The lists that are searched together, one to a lane. Unused lanes have empty lists.
using Tile = std::array<OpeningList, kMostLanes>;

// Counters lie lane by lane within a cell, and cell by cell, aligned as a vector of them is.
using LaneCounter = std::uint16_t;
inline constexpr LaneCounter kSaturated = UINT16_MAX;

struct LaneSums {
  std::array<std::uint32_t, kMostLanes> products;
  std::uint64_t counters;
};

// The part of the kernel that is compiled once for each instruction set.
class LaneEngine {
 public:
  virtual ~LaneEngine() = default;

  [[nodiscard]] virtual int lanes() const = 0;

  // Adds `queen` to each opening that it does not attack, and stores those from `out` on.
  // Returns their end, past which it may have written kListStep more.
  virtual Diagonals* extend(OpeningList openings, Diagonals queen, Diagonals* out) const = 0;

  // Counts, for each lane and cell, the pairs of an opening and a closing that share no
  // diagonal. A counter stops at kSaturated.
  virtual void tally(int size, const Tile& tile, const Closings& closings,
                     LaneCounter* counters) = 0;

  // Sums black x white over some cells, for each lane. Returns false if the counters are large
  // enough that a sum might be wrong.
  virtual bool multiply(const LaneCounter* black, const LaneCounter* white, std::size_t cells,
                        LaneSums& sums) const = 0;
};

// Each exists only in builds for its family of processors.
std::unique_ptr<LaneEngine> make_avx512_engine();
std::unique_ptr<LaneEngine> make_avx2_engine();
std::unique_ptr<LaneEngine> make_neon_engine();
std::unique_ptr<LaneEngine> make_portable_engine();

}  // namespace nqueens::counting
