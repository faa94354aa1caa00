
#include <nqueens/error.hpp>
#include <nqueens/ledger.hpp>

#include "board/formatted.hpp"
#include "board/order.hpp"
#include "board/quote.hpp"
#include "board/validate.hpp"
#include "count/count_units.hpp"
#include "count/refutation.hpp"
#include "count/totals.hpp"
#include "ledger/file_writer.hpp"
#include "ledger/summary.hpp"

namespace nqueens {
namespace {

namespace fs = std::filesystem;

// A count into a ledger. It ends only when a fresh reading of the folder shows all its units, so
// whatever happened to the files meanwhile, a later run will find the same.
class LedgerCount {
 public:
  LedgerCount(const Puzzle& puzzle, const fs::path& folder, Part part, const CountOptions& options)
      : puzzle_(puzzle), folder_(folder), part_(part), options_(options) {
    if (folder.empty()) throw InputError("the ledger folder needs a name");
    validate(puzzle);
  }

  // Returns the sum of the tallies in the ledger.
  Count run() {
    try {
      return count_until_recorded();
    } catch (const InputError& error) {
      throw InputError(with_total(error));
    } catch (const SystemError& error) {
      throw SystemError(with_total(error));
    }
  }

 private:
  // A count that has finished is not thrown away with its ledger.
  [[nodiscard]] std::string with_total(const Error& error) const {
    if (!total_) return error.what();
    return formatted("{}; the count had finished, with {} solutions in all", error.what(),
                     to_string(counting::solutions_from(puzzle_, *total_)));
  }

  Count count_until_recorded() {
    constexpr int kMostPasses = 10;
    for (int pass = 0; pass < kMostPasses; ++pass) {
      const ledger::Folders folders = open_folder();
      // A ledger that has been started keeps its plan, whichever would be chosen today.
      plan_ = folders.is_started() ? folders.plan() : new_plan();
      counting::Counters counters = counting::counters_for(*plan_, options_);
      const ledger::Summary summary = ledger::add_up(folders, options_.control);
      counting::Assignment assignment{.part = part_.index, .parts = part_.of};
      if (folders.is_started()) {
        assignment.is_done = [&](std::uint64_t unit) -> bool { return summary.is_done[unit]; };
        if (counting::units_left(*plan_, assignment) == 0) {
          folders.sync();
          return summary.twelfths;
        }
      }
      count_and_record(std::move(assignment), counters, summary.twelfths);
    }
    throw SystemError(formatted("records keep going missing from {}", printable(folder_.string())));
  }

  [[nodiscard]] ledger::Folders open_folder() const {
    std::error_code unknown;
    ledger::Folders folders({&folder_, fs::exists(folder_, unknown) ? 1U : 0U});
    if (folders.is_started() && folders.puzzle() != in_reading_order(puzzle_)) {
      ledger::refuse_other_problem(folder_, folders.puzzle());
    }
    folders.offer(plan_);
    return folders;
  }

  bool is_refuted() {
    if (!is_refuted_) is_refuted_ = counting::is_refuted(puzzle_, options_.control);
    return *is_refuted_;
  }

  std::shared_ptr<const plan::Plan> new_plan() {
    return is_refuted() ? plan::choose_for_refuted(puzzle_) : plan::choose(puzzle_);
  }

  void count_and_record(counting::Assignment assignment, counting::Counters& counters,
                        Count twelfths) {
    ledger::FileWriter writer(folder_, formatted("part-{}-of-{}", part_.index, part_.of),
                              ledger::Header(*plan_));
    assignment.is_refuted = is_refuted();
    assignment.on_counted = [&](std::uint64_t unit, Count tally) { writer.add({unit, tally}); };
    assignment.tick = [&] { writer.flush(); };
    try {
      twelfths += counting::count_units(*plan_, assignment, counters, options_.control);
    } catch (...) {
      writer.finish();
      throw;
    }
    if (part_.of == 1) total_ = twelfths;
    writer.finish();
  }

  const Puzzle& puzzle_;
  const fs::path& folder_;
  Part part_;
  const CountOptions& options_;
  std::shared_ptr<const plan::Plan> plan_;
  std::optional<bool> is_refuted_;
  std::optional<Count> total_;  // In twelfths, once every unit has been counted.
};

}  // namespace

Count count_with_ledger(const Puzzle& puzzle, const fs::path& ledger, const CountOptions& options) {
  return counting::answer_from(puzzle, LedgerCount(puzzle, ledger, {}, options).run(), options);
}

void count_part(const Puzzle& puzzle, const fs::path& ledger, Part part,
                const CountOptions& options) {
  if (part.index >= part.of) {
    throw InputError(
        formatted("there is no part {} of {}: parts count from 0", part.index, part.of));
  }
  LedgerCount(puzzle, ledger, part, options).run();
}

Puzzle puzzle_of_ledger(const fs::path& ledger) {
  return ledger::open_started({&ledger, 1}).puzzle();
}

}  // namespace nqueens
