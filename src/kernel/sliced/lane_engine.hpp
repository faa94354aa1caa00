#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "kernel/sliced/cells.hpp"
#include "kernel/sliced/closings.hpp"
#include "parallel/stop_check.hpp"

namespace nqueens::kernel {

// The openings of one set of even columns, each as its diagonals. In memory a list is followed by
// kListStep entries of kDead, which attacks everything, so a vector may be loaded past its end:
//
//   | opening | opening | opening | dead x 8 | opening | opening | dead x 8 | ...
//   `----------- a list ----------'          `----- the next ----'
using OpeningList = std::span<const Diagonals>;

inline constexpr Diagonals kDead = ~Diagonals{0};
inline constexpr std::size_t kListStep = 8;

// A step of a list, aligned so that it lies in one cache line.
struct alignas(kListStep * sizeof(Diagonals)) Block {
  std::array<Diagonals, kListStep> entries;
};
inline constexpr Block kDeadBlock = {{kDead, kDead, kDead, kDead, kDead, kDead, kDead, kDead}};

// The lists that are searched together, one to a lane, which is one byte of a vector. Unused lanes
// have empty lists.
using LaneLists = std::array<OpeningList, kMostLanes>;

struct Search {
  int size;
  const LaneLists& openings;
  const Closings& closings;
  // For each row set of the closings, where to count, or null to leave that set out.
  std::span<Cells* const> cells;
  const parallel::StopCheck& stop;
};

struct Products {
  std::array<std::uint64_t, kMostLanes> by_lane;
  std::uint64_t placements;  // The sum of the cells of both colours.
};

// The part of the kernel that is compiled once for each instruction set.
class LaneEngine {
 public:
  virtual ~LaneEngine() = default;

  [[nodiscard]] virtual int lanes() const = 0;

  // Adds `queen` to each opening that it does not attack, and stores those from `out` on.
  // Returns their end, past which it may have written kListStep more.
  virtual Diagonals* extend(OpeningList openings, Diagonals queen, Diagonals* out) const = 0;

  // Counts the pairs of an opening and a closing that share no diagonal.
  virtual void tally(const Search& search) = 0;

  // For each lane, the sum of black x white over the cells from `first` up to `last`.
  [[nodiscard]] virtual Products multiply(const Cells& black, const Cells& white, std::size_t first,
                                          std::size_t last) const = 0;
};

// Each exists only in builds for its family of processors.
std::unique_ptr<LaneEngine> make_avx512_engine();
std::unique_ptr<LaneEngine> make_avx2_engine();
std::unique_ptr<LaneEngine> make_neon_engine();
std::unique_ptr<LaneEngine> make_portable_engine();

}  // namespace nqueens::kernel
