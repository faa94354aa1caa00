#include "kernel/device/routing.hpp"

#include <bit>
#include <map>
#include <utility>

namespace nqueens::kernel {
namespace {

class RoutingCounter final : public Counter {
 public:
  RoutingCounter(std::unique_ptr<Counter> cpu, std::unique_ptr<Counter> device)
      : cpu_(std::move(cpu)), device_(std::move(device)) {}

  Tally count(const ColourUnit& unit, const parallel::StopCheck& stop) override {
    // Units are of one kind if they share out the queens alike, and have about as many parts.
    Route& route =
        routes_[{std::popcount(unit.even_rows[0].lines), std::bit_width(parts_in(unit))}];
    const bool is_to_cpu = route.is_to_cpu();
    Tally tally;
    const Cost cost = {
        seconds_for([&] { tally = (is_to_cpu ? cpu_ : device_)->count(unit, stop); }),
        static_cast<double>(tally.placements)};
    is_to_cpu ? route.learn_from_cpu(cost) : route.learn_from_device(cost);
    return tally;
  }

  std::optional<Cost> project(const ColourUnit& unit, Random& random,
                              const parallel::StopCheck& stop) override {
    return device_->project(unit, random, stop);
  }

 private:
  std::unique_ptr<Counter> cpu_;
  std::unique_ptr<Counter> device_;
  std::map<std::pair<int, std::size_t>, Route> routes_;
};

}  // namespace

std::unique_ptr<Counter> with_small_units_on(std::unique_ptr<Counter> cpu,
                                             std::unique_ptr<Counter> device) {
  return std::make_unique<RoutingCounter>(std::move(cpu), std::move(device));
}

}  // namespace nqueens::kernel
