// Measurements that need single units of the plan. bench/counting.py calls it.
//
//   units sample N COUNT [KERNEL [THREADS]]   time COUNT whole units, and scale up
//   units whole N       count, then judge the balance of parts and the time left
//   units half-turn N   time the count that `merge` adds for the unique solutions
//   units verify N      compare the kernels with a plain count of some pieces
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <ctime>
#include <exception>
#include <numeric>
#include <string>
#include <vector>

#include <nqueens/info.hpp>

#include "count/recount.hpp"
#include "count/spread_order.hpp"
#include "count/symmetric.hpp"
#include "count/totals.hpp"
#include "kernel/registry.hpp"
#include "unit_samples.hpp"

namespace nqueens::kernel {
namespace {

std::vector<Measure> measure_on(const Plan& plan, std::uint64_t count, const Kernel& kernel,
                                int threads) {
  counting::Counters counters;
  counters.add(threads, kernel.make_counter);
  return measure(plan, count, counters);
}

// What `plan` would take those units to cost, from several projections of each.
double projected_seconds(const Plan& plan, std::uint64_t count, const Kernel& kernel) {
  constexpr int kRepeats = 4;
  const auto counter = kernel.make_counter();
  Random random(1);
  double seconds = 0;
  for (std::uint64_t turn = 0; turn < count * kRepeats; ++turn) {
    const ColourUnit unit = colour_unit(plan, counting::SpreadOrder(plan.units())[turn % count]);
    seconds += counter->project(unit, random, {}).value_or(Cost{}).seconds / kRepeats;
  }
  return seconds;
}

void sample(int size, std::uint64_t count, const Kernel& kernel, int threads) {
  const auto plan = choose({size});
  count = std::min(count, plan->units());
  const Measure sum = sum_of(measure_on(*plan, count, kernel, threads));
  const double scale = scale_of_sample(*plan, count);
  fmt::print("about {:.3g} solutions, {:.3g} placements, {:.3g} s, from {} of {} units\n",
             static_cast<double>(sum.tally.twelfths) / kTwelfths * scale,
             static_cast<double>(sum.tally.placements) * scale, sum.seconds * scale, count,
             plan->units());
  fmt::print("`plan` is off by {:+.0f}% on these units\n",
             100 * (projected_seconds(*plan, count, kernel) / sum.seconds - 1));
}

template <typename Work>
double heaviest_of_100_parts(std::span<const Measure> measures, const Work& work_of) {
  std::vector<double> parts(100);
  for (std::size_t turn = 0; turn < measures.size(); ++turn) {
    parts[counting::SpreadOrder(measures.size())[turn] % parts.size()] += work_of(measures[turn]);
  }
  return std::ranges::max(parts) / std::reduce(parts.begin(), parts.end()) * 100;
}

// From 5% to 95% done, for an estimate made as the progress report makes it.
double worst_error_in_time_left(std::span<const Measure> measures) {
  const double total = sum_of(measures).seconds;
  double worst = 0;
  for (std::size_t percent = 5; percent <= 95; ++percent) {
    const std::size_t done = std::max<std::size_t>(1, measures.size() * percent / 100);
    const double spent = sum_of(measures.first(done)).seconds;
    const double left =
        spent / static_cast<double>(done) * static_cast<double>(measures.size() - done);
    worst = std::max(worst, std::abs(left / (total - spent) - 1));
  }
  return worst;
}

void whole(int size) {
  const auto plan = choose({size});
  const std::vector<Measure> measures =
      measure_on(*plan, plan->units(), kernels().front(), usable_cores());
  const Measure sum = sum_of(measures);
  fmt::print("Q({}) = {}, as published; {:.0f} core seconds, {:.3g} placements\n", size,
             to_string(counting::solutions_from({size}, sum.tally.twelfths)), sum.seconds,
             static_cast<double>(sum.tally.placements));
  fmt::print(
      "heaviest of 100 parts, against the mean: {:.3f} by placements, {:.3f} by time\n",
      heaviest_of_100_parts(
          measures, [](const Measure& m) { return static_cast<double>(m.tally.placements); }),
      heaviest_of_100_parts(measures, [](const Measure& m) { return m.seconds; }));
  fmt::print("worst error in the time left: {:.1f}%\n", 100 * worst_error_in_time_left(measures));
}

void half_turn(int size) {
  std::atomic<std::uint64_t> sum = 0;
  const auto perform = [&](int /*worker*/, std::uint64_t unit, const parallel::StopCheck& stop) {
    sum += counting::count_half_turn_unit(size, unit, stop);
  };
  parallel::run_queue({counting::half_turn_units(size), perform}, usable_cores(), {});
  fmt::print("{} solutions with half-turn symmetry, in {:.3g} core seconds\n", sum.load(),
             static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

// Climbs to a piece whose tally, or number of placements, is among the largest on the board, by
// moving one line at a time.
ColourUnit climb(ColourUnit piece, Count Tally::* height, Random& random) {
  const auto counter = kernels().front().make_counter();
  Count best = counter->count(piece, {}).*height;
  for (int step = 0; step < 80; ++step) {
    ColourUnit next = piece;
    const std::array sets = {&next.even_rows, &next.odd_rows, &next.even_columns};
    Lines& lines = sets[step % 3]->front().lines;
    const int before = std::popcount(lines);
    const int width = line_count(piece.board.size, step % 3 == 1 ? kOdd : kEven);
    Lines moved = 0;
    do {
      moved = 1U << random.below(width);
      moved ^= 1U << random.below(width);
    } while (moved == 0 || std::popcount(lines ^ moved) != before);
    lines ^= moved;
    if (const Count reached = counter->count(next, {}).*height; reached > best) {
      best = reached;
      piece = next;
    }
  }
  return piece;
}

// Three at random, and two climbed from the best of those.
std::vector<ColourUnit> pieces_to_verify(int size) {
  const auto plan = choose({size});
  const auto counter = kernels().front().make_counter();
  const auto tally_of = [&](const ColourUnit& piece) { return counter->count(piece, {}).twelfths; };
  Random random(size);
  std::vector<ColourUnit> pieces;
  while (pieces.size() < 3) {
    ColourUnit piece = random_piece(*plan, 1, random);
    if (tally_of(piece) > 0) pieces.push_back(std::move(piece));
  }
  const ColourUnit best = std::ranges::max(pieces, {}, tally_of);
  pieces.push_back(climb(best, &Tally::twelfths, random));
  pieces.push_back(climb(best, &Tally::placements, random));
  return pieces;
}

bool verify(int size) {
  bool all_agree = true;
  for (const ColourUnit& piece : pieces_to_verify(size)) {
    const Count expected = counting::recount(piece, {});
    Tally tally;
    bool agree = true;
    for (const Kernel& kernel : kernels().first(kernels().size() - 2)) {
      tally = kernel.make_counter()->count(piece, {});
      agree = agree && tally.twelfths == expected;
    }
    fmt::print("N = {}: {} twelfths, {} placements in the mean cell: {}\n", size,
               to_string(expected), to_string(tally.placements / piece.odd_columns.size()),
               agree ? "agree" : "DIFFER");
    all_agree = all_agree && agree;
  }
  return all_agree;
}

int dispatch(const std::vector<std::string>& words) {
  const int size = words.size() >= 2 ? std::stoi(words[1]) : 0;
  const std::string mode = size >= 4 && size <= kLargestBoard ? words[0] : "";
  if (mode == "verify") return verify(size) ? 0 : 1;
  if (mode == "whole") {
    whole(size);
  } else if (mode == "half-turn") {
    half_turn(size);
  } else if (mode == "sample" && words.size() >= 3) {
    sample(size, std::max(1ULL, std::stoull(words[2])),
           find_kernel(words.size() > 3 ? words[3] : ""),
           words.size() > 4 ? std::stoi(words[4]) : 1);
  } else {
    fmt::print(
        stderr,
        "usage: units sample N COUNT [KERNEL [THREADS]] | whole N | half-turn N | verify N\n");
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace nqueens::kernel

int main(int argc, char** argv) try {
  return nqueens::kernel::dispatch({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
