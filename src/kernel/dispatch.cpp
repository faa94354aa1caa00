#include "kernel/dispatch.hpp"

#include <variant>

#include "kernel/completions.hpp"
#include "kernel/sliced/counter.hpp"

namespace nqueens::kernel {
namespace {

Tally count_shape(const ColourUnit& unit, Counter& counter, const parallel::StopCheck& stop) {
  return counter.count(unit, stop);
}

Tally count_shape(const Residual& unit, Counter& /*counter*/, const parallel::StopCheck& stop) {
  const Count solutions = count_completions(unit, stop);
  return {.twelfths = solutions * kTwelfths, .placements = solutions};
}

Needs needs_of_shape(const ColourUnit& unit) { return {true, most_sliced_bytes(unit.board.size)}; }

Needs needs_of_shape(const Residual& /*unit*/) { return {false, most_sliced_bytes(0)}; }

}  // namespace

Tally count_unit(const Unit& unit, Counter& counter, const parallel::StopCheck& stop) {
  return std::visit([&](const auto& shape) { return count_shape(shape, counter, stop); }, unit);
}

Needs needs_of(const Unit& unit) {
  return std::visit([](const auto& shape) { return needs_of_shape(shape); }, unit);
}

}  // namespace nqueens::kernel
