#include <fmt/core.h>

#include <algorithm>
#include <map>

#include <nqueens/error.hpp>
#include <nqueens/ledger.hpp>

#include "api/counting.hpp"
#include "board/random.hpp"
#include "ledger/balance.hpp"
#include "ledger/file_writer.hpp"
#include "run/cores.hpp"
#include "run/count_units.hpp"
#include "run/recount.hpp"
#include "run/share_out.hpp"
#include "run/totals.hpp"

namespace nqueens {
namespace {

namespace fs = std::filesystem;

ledger::Folders open_started(const std::vector<fs::path>& ledgers) {
  if (ledgers.empty()) throw InputError("no ledger was given");
  ledger::Folders folders(ledgers);
  if (!folders.problem()) {
    throw InputError(fmt::format("there is no ledger file in {}", ledgers.front().string()));
  }
  return folders;
}

ledger::Folders open_or_start(const fs::path& folder) {
  if (folder.empty()) throw InputError("the ledger folder needs a name");
  std::error_code unknown;
  return ledger::Folders({&folder, fs::exists(folder, unknown) ? 1U : 0U});
}

// A ledger that has been started keeps its plan, whichever would be picked today.
run::Problem problem_for(const Puzzle& puzzle, const ledger::Folders& folders,
                         const fs::path& folder) {
  run::Problem problem(puzzle);
  if (!folders.problem()) return problem;
  const Puzzle& recorded = folders.problem()->puzzle();
  if (recorded == problem.puzzle()) return *folders.problem();
  throw InputError(fmt::format("{} is the ledger of another problem: {}", folder.string(),
                               ledger::describe(recorded)));
}

struct Counted {
  run::Problem problem;
  Count twelfths;  // Of the units in the ledger when the count began, and those counted since.
};

Counted count_into(const Puzzle& puzzle, const fs::path& folder, Part part,
                   const CountOptions& options) {
  const ledger::Folders folders = open_or_start(folder);
  const run::Problem problem = problem_for(puzzle, folders, folder);
  run::Crew crew = api::crew_for(problem, options);
  const ledger::Balance balance = ledger::add_up(folders, options.control.stop);
  run::Assignment assignment{.part = part.index, .parts = part.of};
  if (folders.problem()) {
    assignment.is_done = [&](std::uint64_t unit) -> bool { return balance.is_done[unit]; };
    if (run::units_left(problem, assignment) == 0) return {problem, balance.twelfths};
  }

  ledger::FileWriter writer(folder, fmt::format("part-{}-of-{}", part.index, part.of),
                            ledger::Header(problem));
  assignment.on_counted = [&](std::uint64_t unit, Count twelfths) { writer.add({unit, twelfths}); };
  assignment.tick = [&] { writer.flush(); };
  Count twelfths = balance.twelfths;
  try {
    twelfths += run::count_units(problem, assignment, crew, options.control);
  } catch (...) {
    writer.finish();
    throw;
  }
  writer.finish();
  return {problem, twelfths};
}

// The records of the units that come first in an order that the seed shuffles.
std::vector<std::vector<Recount>> sample_of(const ledger::Folders& folders,
                                            const AuditOptions& options) {
  const std::uint64_t shuffle = Random(options.seed).next();
  std::map<std::uint64_t, std::vector<Recount>> by_rank;
  folders.for_each_record(
      options.control.stop, [&](const ledger::Record& record, ledger::Place place) {
        const std::uint64_t rank = Random(shuffle ^ record.unit).next();
        if (by_rank.size() == options.sample && rank > by_rank.rbegin()->first) return;
        by_rank[rank].push_back({*place.file, place.line, record.unit, record.twelfths});
        if (by_rank.size() > options.sample) by_rank.erase(std::prev(by_rank.end()));
      });
  std::vector<std::vector<Recount>> sample;
  sample.reserve(by_rank.size());
  for (auto& [rank, records] : by_rank) sample.push_back(std::move(records));
  return sample;
}

}  // namespace

Count count_with_ledger(const Puzzle& puzzle, const fs::path& ledger, const CountOptions& options) {
  const Counted counted = count_into(puzzle, ledger, {}, options);
  return api::answer_from(counted.problem, counted.twelfths, options);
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
  return open_started({ledger}).problem()->puzzle();
}

Merged merge(const std::vector<fs::path>& ledgers, const Control& control) {
  const ledger::Folders folders = open_started(ledgers);
  const ledger::Balance balance = ledger::add_up(folders, control.stop);
  const Puzzle& puzzle = folders.problem()->puzzle();
  Merged merged{puzzle, folders.problem()->units(), balance.units_done, balance.repeats};
  merged.folders = folders.in_use();
  if (merged.units_done < merged.units) return merged;
  merged.count = run::solutions_from(puzzle, balance.twelfths);
  if (puzzle.is_empty()) merged.unique = run::unique_from(puzzle.size, *merged.count, control);
  return merged;
}

std::vector<Recount> audit(const std::vector<fs::path>& ledgers, const AuditOptions& options) {
  if (options.sample == 0) throw InputError("an audit needs a sample of at least one unit");
  const ledger::Folders folders = open_started(ledgers);
  std::vector<std::vector<Recount>> sample = sample_of(folders, options);
  const auto recount = [&](int /*worker*/, std::uint64_t task, const std::stop_token& stop) {
    const Count twelfths = run::recount(*folders.problem(), sample[task].front().unit, stop);
    for (Recount& record : sample[task]) record.recounted = twelfths;
  };
  run::share_out({sample.size(), recount}, run::thread_count(options.control), options.control);

  std::vector<Recount> all;
  for (const std::vector<Recount>& records : sample) {
    all.insert(all.end(), records.begin(), records.end());
  }
  std::ranges::stable_sort(all, {}, &Recount::unit);
  return all;
}

}  // namespace nqueens
