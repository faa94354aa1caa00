// What a back end, such as CUDA, must supply.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include <nqueens/error.hpp>

#include "kernel/counter.hpp"
#include "kernel/device/sums.hpp"

namespace nqueens::kernel {

struct Description {
  std::string id;
  std::string name;
  bool is_gpu = false;
  // Two drivers that give the same PCI address (domain, bus, device) offer the same card.
  std::string driver;
  std::optional<std::array<unsigned, 3>> address;
  int threads = 1;  // The host threads that keep it busy, each with a counter.
};

// A failed call or a lost device throws SystemError, here and in its counters.
class Device {
 public:
  explicit Device(Description about) : about_(std::move(about)) {}
  virtual ~Device() = default;

  [[nodiscard]] const Description& about() const { return about_; }

  // Nothing checks this counter's results: see checked.hpp. Threads may call this at once.
  virtual std::unique_ptr<Counter> open() = 0;

 private:
  Description about_;
};

// A device always counts in parts, so that the CPU can check one of the very results that make up a
// tally.
class DeviceCounter : public Counter {
 public:
  Subtotals count_parts(const ColourUnit& unit, const parallel::StopCheck& stop) override = 0;

  Tally count(const ColourUnit& unit, const parallel::StopCheck& stop) final {
    return count_parts(unit, stop).total();
  }
};

[[noreturn]] inline void refuse_overflow() {
  throw SystemError("a tally overflowed on the device");
}

inline void add_sums(const Sums& sums, const LineSet& even_rows, const LineSet& odd_rows,
                     const LineSet& even_columns, Subtotals& subtotals) {
  if (sums.overflowed != 0) refuse_overflow();
  const Count below = weight(even_rows, odd_rows, even_columns, {.key = 0});
  const Count tied = weight(even_rows, odd_rows, even_columns, {.key = even_rows.key});
  subtotals.add(even_rows.lines, odd_rows.lines, even_columns.lines,
                {below * sums.below + tied * sums.tied, sums.placements});
}

// Removes up to `most` sets from the front of a list, and returns them.
inline std::span<const LineSet> take_first(std::span<const LineSet>& sets, std::size_t most) {
  const auto first = sets.first(std::min(most, sets.size()));
  sets = sets.subspan(first.size());
  return first;
}

}  // namespace nqueens::kernel
