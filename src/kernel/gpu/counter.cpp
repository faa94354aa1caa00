#include "kernel/gpu/counter.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include <nqueens/error.hpp>

#include "board/formatted.hpp"
#include "board/random.hpp"
#include "kernel/registry.hpp"
#include "plan/plan.hpp"

namespace nqueens::kernel::gpu {
namespace {

using Clock = std::chrono::steady_clock;

template <typename Action>
auto blaming(const std::string& device, const Action& action) {
  try {
    return action();
  } catch (const SystemError& error) {
    throw SystemError(formatted("{}: {}", device, error.what()));
  }
}

class DeviceCounter final : public Counter {
 public:
  DeviceCounter(std::string name, std::unique_ptr<Stream> stream)
      : name_(std::move(name)), stream_(std::move(stream)) {
    for (const int size : {8, 9, 10}) {
      const auto plan = plan::choose({size});
      const auto unit = std::get<ColourUnit>(plan->unit(plan->units() / 2));
      compare(unit, count_in_slices(unit, {}), {});
    }
    next_check_ = Clock::now();
  }

  Tally count(const ColourUnit& unit, const parallel::StopCheck& stop) override {
    return blaming(name_, [&] { return count_in_slices(unit, stop); });
  }

 private:
  // As many odd-column sets at a time as local memory has tallies for.
  Tally count_in_slices(const ColourUnit& unit, const parallel::StopCheck& stop) {
    const std::size_t most = stream_->most_cells(unit.board.size);
    ColourUnit slice = unit;
    Tally tally;
    for (std::span<const LineSet> rest = unit.odd_columns; !rest.empty();) {
      const auto cells = rest.first(std::min(most, rest.size()));
      rest = rest.subspan(cells.size());
      slice.odd_columns.assign(cells.begin(), cells.end());
      tally += count_jobs(slice, stop);
    }
    return tally;
  }

  Tally count_jobs(const ColourUnit& unit, const parallel::StopCheck& stop) {
    const Jobs jobs(unit);
    if (jobs.count() == 0) return {};
    const std::vector<Sums> results = stream_->run(unit, jobs, stop);
    Tally tally;
    for (std::size_t piece = 0; piece < jobs.pieces(); ++piece) {
      tally += jobs.tally_of_piece(piece, results);
    }

    // Spot checks take about a twentieth of this thread's time.
    constexpr int kRestPerCheck = 20;
    if (const Clock::time_point start = Clock::now(); start >= next_check_) {
      const std::size_t piece = random_.below(jobs.pieces());
      compare(jobs.piece(piece), jobs.tally_of_piece(piece, results), stop);
      next_check_ = start + (Clock::now() - start) * kRestPerCheck;
    }
    return tally;
  }

  void compare(const ColourUnit& unit, const Tally& tally, const parallel::StopCheck& stop) {
    const Count expected = cpu_->count(unit, stop).twelfths;
    if (tally.twelfths == expected) return;
    throw SystemError(formatted(
        "it counted {} where the CPU counts {}; audit anything that it has put in a ledger",
        to_string(tally.twelfths), to_string(expected)));
  }

  std::string name_;
  std::unique_ptr<Stream> stream_;
  std::unique_ptr<Counter> cpu_ = kernels().front().make_counter();
  Random random_{0};
  Clock::time_point next_check_ = {};
};

}  // namespace

std::unique_ptr<Counter> make_counter(Device& device, Overrides overrides) {
  const std::string name = device.name();
  return blaming(name,
                 [&] { return std::make_unique<DeviceCounter>(name, device.open(overrides)); });
}

}  // namespace nqueens::kernel::gpu
