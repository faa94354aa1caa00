#include "kernel/device/checked.hpp"

#include <chrono>
#include <vector>

#include "board/formatted.hpp"
#include "kernel/device/example.hpp"
#include "kernel/registry.hpp"

namespace nqueens::kernel {
namespace {

template <typename Action>
auto blaming(const Description& device, const Action& action) {
  try {
    return action();
  } catch (const SystemError& error) {
    throw SystemError(formatted("{} ({}): {}", device.id, device.name, error.what()));
  }
}

// They are large enough to be pooled, and between them take each path through the kernels.
std::vector<ColourUnit> first_checks() {
  std::vector units = {example_unit(13, 3, 2), example_unit(18, 1, 1), example_unit(14, 2, 2)};
  for (int row = 0; row < 14; ++row) units.back().board.open[row][row / 2 % 2] ^= 1U << row % 7;
  return units;
}

class CheckedCounter final : public DeviceCounter {
 public:
  CheckedCounter(Device& device, int rest)
      : about_(device.about()), rest_(rest), device_(device.open()) {
    for (const ColourUnit& unit : first_checks()) {
      compare(unit, device_->count(unit, {}).twelfths, {});
    }
  }

  Subtotals count_parts(const ColourUnit& unit, const parallel::StopCheck& stop) override {
    return blaming(about_, [&] {
      Subtotals subtotals = device_->count_parts(unit, stop);
      if (const Clock::time_point start = Clock::now(); start >= next_check_) {
        check_a_part(subtotals, stop);
        next_check_ = Clock::now() + (Clock::now() - start) * rest_;
      }
      return subtotals;
    });
  }

  std::optional<Cost> project(const ColourUnit& unit, Random& random,
                              const parallel::StopCheck& stop) override {
    return blaming(about_, [&] { return device_->project(unit, random, stop); });
  }

 private:
  using Clock = std::chrono::steady_clock;

  // A part without weight is 0 whatever the device did, so another is drawn.
  void check_a_part(const Subtotals& subtotals, const parallel::StopCheck& stop) {
    constexpr int kMostDraws = 100;
    for (int draw = 0; draw < kMostDraws; ++draw) {
      const std::size_t number = random_.below(subtotals.twelfths().size());
      const ColourUnit part = subtotals.part(number);
      if (weight(part.even_rows[0], part.odd_rows[0], part.even_columns[0], part.odd_columns[0])) {
        return compare(part, subtotals.twelfths()[number], stop);
      }
    }
  }

  void compare(const ColourUnit& unit, Count twelfths, const parallel::StopCheck& stop) {
    const Count expected = cpu_->count(unit, stop).twelfths;
    if (twelfths == expected) return;
    throw SystemError(formatted(
        "it counted {} where the CPU counts {}; audit anything that it has put in a ledger",
        to_string(twelfths), to_string(expected)));
  }

  Description about_;
  int rest_;
  std::unique_ptr<Counter> device_;
  std::unique_ptr<Counter> cpu_ = kernels().front().make_counter();
  Random random_{0};
  Clock::time_point next_check_ = {};
};

}  // namespace

std::unique_ptr<Counter> open_checked(Device& device, int rest) {
  return blaming(device.about(), [&] { return std::make_unique<CheckedCounter>(device, rest); });
}

}  // namespace nqueens::kernel
