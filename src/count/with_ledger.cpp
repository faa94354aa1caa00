#include <fmt/core.h>

#include <nqueens/error.hpp>
#include <nqueens/ledger.hpp>

#include "board/order.hpp"
#include "board/validate.hpp"
#include "count/count_units.hpp"
#include "count/totals.hpp"
#include "ledger/file_writer.hpp"
#include "ledger/summary.hpp"

namespace nqueens {
namespace {

namespace fs = std::filesystem;

ledger::Folders open_or_start(const fs::path& folder, const Puzzle& puzzle) {
  if (folder.empty()) throw InputError("the ledger folder needs a name");
  validate(puzzle);
  std::error_code unknown;
  ledger::Folders folders({&folder, fs::exists(folder, unknown) ? 1U : 0U});
  if (folders.is_started() && folders.puzzle() != in_reading_order(puzzle)) {
    throw InputError(fmt::format("{} is the ledger of another problem: {}", folder.string(),
                                 ledger::describe(folders.puzzle())));
  }
  return folders;
}

// Returns the tallies of the units in the ledger when the count began, and of those counted since.
Count count_into(const Puzzle& puzzle, const fs::path& folder, Part part,
                 const CountOptions& options) {
  const ledger::Folders folders = open_or_start(folder, puzzle);
  // A ledger that has been started keeps its plan, whichever would be chosen today.
  const auto new_plan = folders.is_started() ? nullptr : plan::choose(puzzle);
  const plan::Plan& plan = new_plan ? *new_plan : folders.plan();
  counting::Counters counters = counting::counters_for(plan, options);
  const ledger::Summary summary = ledger::add_up(folders, options.control.stop);
  counting::Assignment assignment{.part = part.index, .parts = part.of};
  if (folders.is_started()) {
    assignment.is_done = [&](std::uint64_t unit) -> bool { return summary.is_done[unit]; };
    if (counting::units_left(plan, assignment) == 0) return summary.twelfths;
  }

  ledger::FileWriter writer(folder, fmt::format("part-{}-of-{}", part.index, part.of),
                            ledger::Header(plan));
  assignment.on_counted = [&](std::uint64_t unit, Count twelfths) { writer.add({unit, twelfths}); };
  assignment.tick = [&] { writer.flush(); };
  Count twelfths = summary.twelfths;
  try {
    twelfths += counting::count_units(plan, assignment, counters, options.control);
  } catch (...) {
    writer.finish();
    throw;
  }
  writer.finish();
  return twelfths;
}

}  // namespace

Count count_with_ledger(const Puzzle& puzzle, const fs::path& ledger, const CountOptions& options) {
  return counting::answer_from(puzzle, count_into(puzzle, ledger, {}, options), options);
}

void count_part(const Puzzle& puzzle, const fs::path& ledger, Part part,
                const CountOptions& options) {
  if (part.index >= part.of) {
    throw InputError(
        fmt::format("there is no part {} of {}: parts count from 0", part.index, part.of));
  }
  count_into(puzzle, ledger, part, options);
}

Puzzle puzzle_of_ledger(const fs::path& ledger) {
  return ledger::open_started({&ledger, 1}).puzzle();
}

}  // namespace nqueens
