#include <algorithm>
#include <cmath>

#include <nqueens/error.hpp>
#include <nqueens/estimate.hpp>

#include "api/counting.hpp"
#include "count/sliced/counter.hpp"
#include "run/sampling.hpp"

namespace nqueens {
namespace {

// Of the mean of a sample, drawn without replacement from `units`.
double standard_error(const std::vector<run::Cost>& sample, double mean, double units) {
  const auto size = static_cast<double>(sample.size());
  double squares = 0;
  for (const run::Cost& cost : sample) squares += (cost.seconds - mean) * (cost.seconds - mean);
  const double variance = size > 1 ? squares / (size - 1) : mean * mean;
  return std::sqrt(variance / size * (1 - size / units));
}

}  // namespace

Estimate estimate(const Puzzle& puzzle, double seconds, const CountOptions& options) {
  if (!std::isfinite(seconds) || seconds <= 0) throw InputError("an estimate needs a time above 0");
  const run::Problem problem(puzzle);
  run::Crew crew = api::crew_for(problem, options);
  const std::vector<run::Cost> sample = run::sample_costs(problem, seconds, crew, options.control);
  Estimate result{.units = problem.units(), .units_sampled = sample.size(), .workers = crew.size()};
  result.bytes_per_thread = counting::most_sliced_bytes(problem.colour_plan() ? puzzle.size : 0);
  if (sample.empty()) return result;

  const auto units = static_cast<double>(problem.units());
  const double scale = units / static_cast<double>(sample.size());
  for (const run::Cost& cost : sample) {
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
