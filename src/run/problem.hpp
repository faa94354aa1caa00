#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include <nqueens/board.hpp>

#include "count/colour_plan.hpp"
#include "count/kernel.hpp"
#include "count/prefix_plan.hpp"

namespace nqueens::run {

enum class Method { colour_split, prefixes };

// A puzzle to count, with the plan that cuts it into numbered units.
class Problem {
 public:
  // Without a `method` it picks the faster, the same way on every machine. Throws InputError for
  // a puzzle that is malformed or past a limit.
  explicit Problem(Puzzle puzzle, std::optional<Method> method = {});

  // Its squares are in order, each once.
  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] Method method() const {
    return colour_plan_ ? Method::colour_split : Method::prefixes;
  }
  [[nodiscard]] std::uint64_t units() const;

  // At most one of these is there: none if the given queens already rule out every solution.
  [[nodiscard]] const auto& colour_plan() const { return colour_plan_; }
  [[nodiscard]] const auto& prefix_plan() const { return prefix_plan_; }

  // Only the colour split uses `counter`.
  counting::Tally count(std::uint64_t unit, counting::Counter& counter,
                        const std::stop_token& stop) const;

 private:
  Puzzle puzzle_;
  std::optional<counting::ColourPlan> colour_plan_;
  std::optional<counting::PrefixPlan> prefix_plan_;
};

// The puzzle with its squares in order, each once.
Puzzle tidied(Puzzle puzzle);

}  // namespace nqueens::run
