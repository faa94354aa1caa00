#include "run/count_units.hpp"

#include <atomic>
#include <mutex>

#include "run/scramble.hpp"
#include "run/share_out.hpp"

namespace nqueens::run {
namespace {

std::uint64_t units_in(const Problem& problem, const Assignment& assignment) {
  if (assignment.part >= problem.units()) return 0;
  return (problem.units() - assignment.part - 1) / assignment.parts + 1;
}

}  // namespace

std::uint64_t units_left(const Problem& problem, const Assignment& assignment) {
  const std::uint64_t units = units_in(problem, assignment);
  if (!assignment.is_done) return units;
  std::uint64_t left = 0;
  for (std::uint64_t i = 0; i < units; ++i) {
    left += int{!assignment.is_done(assignment.part + i * assignment.parts)};
  }
  return left;
}

Count count_units(const Problem& problem, const Assignment& assignment, Crew& crew,
                  const Control& control) {
  const std::uint64_t units = units_in(problem, assignment);
  const Scramble order(units);
  std::atomic<std::uint64_t> done = units - units_left(problem, assignment);
  std::mutex mutex;
  Count sum = 0;

  const auto perform = [&](int worker, std::uint64_t turn, const std::stop_token& stop) {
    const std::uint64_t unit = assignment.part + order[turn] * assignment.parts;
    if (assignment.is_done && assignment.is_done(unit)) return;
    const Count twelfths = problem.count(unit, crew.counter(worker), stop).twelfths;
    if (assignment.on_counted) assignment.on_counted(unit, twelfths);
    ++done;
    const std::scoped_lock lock(mutex);
    sum += twelfths;
  };
  const auto progress = [&] { return Progress{done, units}; };
  const int workers = problem.puzzle().size <= kLargestWithoutThreads ? 0 : crew.size();
  share_out({units, perform, progress, assignment.tick}, workers, control);
  return sum;
}

}  // namespace nqueens::run
