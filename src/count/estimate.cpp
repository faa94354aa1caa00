#include <algorithm>
#include <cmath>

#include <nqueens/error.hpp>
#include <nqueens/estimate.hpp>

#include "count/counters.hpp"
#include "count/unit_costs.hpp"
#include "kernel/dispatch.hpp"

namespace nqueens {
namespace {

// Of the mean of a sample, drawn without replacement from `units`.
double standard_error(const std::vector<counting::Cost>& sample, double mean, double units) {
  const auto size = static_cast<double>(sample.size());
  double squares = 0;
  for (const counting::Cost& cost : sample)
    squares += (cost.seconds - mean) * (cost.seconds - mean);
  const double variance = size > 1 ? squares / (size - 1) : mean * mean;
  return std::sqrt(variance / size * (1 - size / units));
}

}  // namespace

Estimate estimate(const Puzzle& puzzle, double seconds, const CountOptions& options) {
  if (!std::isfinite(seconds) || seconds <= 0) throw InputError("an estimate needs a time above 0");
  const auto plan = plan::choose(puzzle);
  counting::Counters counters = counting::counters_for(*plan, options);
  const std::vector<counting::Cost> sample =
      counting::sample_costs(*plan, seconds, counters, options.control);
  Estimate result{
      .units = plan->units(), .units_sampled = sample.size(), .workers = counters.size()};
  result.bytes_per_thread =
      kernel::needs_of(plan->units() > 0 ? plan->unit(0) : Residual{}).bytes_per_thread;
  if (sample.empty()) return result;

  const auto units = static_cast<double>(plan->units());
  const double scale = units / static_cast<double>(sample.size());
  for (const counting::Cost& cost : sample) {
    result.core_seconds += cost.seconds * scale;
    result.placements += cost.placements * scale;
    result.longest_unit_seconds = std::max(result.longest_unit_seconds, cost.seconds);
  }
  constexpr double kNinetyFivePercent = 1.96;
  result.margin_seconds =
      kNinetyFivePercent * units * standard_error(sample, result.core_seconds / units, units);
  return result;
}

}  // namespace nqueens
