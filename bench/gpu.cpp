// Checks the tallies of this machine's GPUs, and then times them beside its CPU. See docs/gpu.md.
//
//   gpu                           both steps
//   gpu check [N...]              pieces of these sizes, as for compute-sanitizer
//   gpu time [N:UNITS:SHARED...]  the first device counts UNITS units, or with 0 the whole board,
//                                 and the others the first SHARED of them
#include <fmt/format.h>

#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include "count/totals.hpp"
#include "kernel/device/backends.hpp"
#include "kernel/device/example.hpp"
#include "kernel/registry.hpp"
#include "unit_samples.hpp"
#if defined(NQUEENS_CUDA)
#include <sstream>

#include "kernel/cuda/tuning.hpp"
#endif

namespace nqueens::kernel {
namespace {

using Words = std::vector<std::string>;

// The first GPU of each back end.
Devices gpus() {
  Devices firsts;
  for (const Backend& backend : backends()) {
    const Found found = backend.find();
    const auto gpu = std::ranges::find_if(found.devices, [](auto& d) { return d->about().is_gpu; });
    if (gpu == found.devices.end()) {
      fmt::print("No GPU for {}. {}\n", backend.name, found.advice);
    } else {
      fmt::print("{} is {}\n", (*gpu)->about().id, (*gpu)->about().name);
      firsts.push_back(*gpu);
    }
  }
  if (firsts.empty()) throw SystemError("there is nothing to measure");
  return firsts;
}

struct Contender {
  std::string name;
  std::unique_ptr<Counter> counter;
};

// Each way that a count might take, with no check or routing around it.
std::vector<Contender> ways_to_count(const Devices& devices) {
  std::vector<Contender> ways;
  for (const auto& device : devices) ways.push_back({device->about().id, device->open()});
#if defined(NQUEENS_CUDA)
  if (devices[0]->about().id != "cuda:0") return ways;
  const auto context = std::make_shared<const cuda::Context>(*cuda::load_driver(), 0);
  cuda::Settings settings = cuda::memory_for_thread(context->free_bytes());
  const cuda::ClosingTimes times = cuda::time_closings(context, settings);
  fmt::print("Closing by matrix takes {:.3g} s, and by popcount {:.3g} s\n", times.matrix,
             times.popcount);
  ways.push_back({"matrix", cuda::make_fitted_counter(context, settings)});
  settings.closing = cuda::Closing::popcount;
  ways.push_back({"popcount", cuda::make_fitted_counter(context, settings)});
  settings.arena_bytes = std::min<std::size_t>(settings.arena_bytes, 64 << 20);
  ways.push_back({"small arenas", cuda::make_fitted_counter(context, settings)});
#endif
  return ways;
}

void check(const Devices& devices, const Words& sizes) {
  const std::vector<Contender> ways = ways_to_count(devices);
  const auto cpu = kernels().front().make_counter();
  for (const std::string& word : sizes) {
    const int size = std::stoi(word);
    ColourUnit unit = example_unit(size, size < 28 ? 4 : 2, 2);
    for (const char* kind : {"a piece", "the same with closed squares"}) {
      const Subtotals expected = cpu->count_parts(unit, {});
      for (const auto& [name, counter] : ways) {
        if (!std::ranges::equal(counter->count_parts(unit, {}).twelfths(), expected.twelfths())) {
          throw SystemError(fmt::format("{} differs from the CPU at N = {}", name, size));
        }
      }
      fmt::print("N = {}, {}: all {} ways give the CPU's {} twelfths\n", size, kind, ways.size(),
                 to_string(expected.total().twelfths));
      for (int row = 0; row < size; ++row) {
        unit.board.open[row][row / 2 % 2] &= ~(1U << 5 * row % (size / 2));
      }
    }
  }
}

struct Run {
  std::vector<Measure> measures;
  double seconds = 0;  // As if no thread were idle at the end.
};

// Through all that `count --device` uses, checks included, but after the device has started.
Run run_on(const std::string& id, const Plan& plan, std::uint64_t units) {
  counting::Counters counters = counting::counters_for(plan, {.devices = {id}});
  for (int worker = 0; worker < counters.size(); ++worker) counters[worker];
  Run run = {measure(plan, units, counters)};
  run.seconds = sum_of(run.measures).seconds / counters.size();
  return run;
}

std::string duration(double seconds) {
  return seconds < 3600 ? fmt::format("{:.3g} s", seconds)
                        : fmt::format("{:.1f} h", seconds / 3600);
}

void print_row(const Words& ids, const std::string& word) {
  int size = 0;
  std::size_t units = 0;
  std::size_t shared = 0;
  char colon = 0;
  if (!(std::istringstream(word) >> size >> colon >> units >> colon >> shared) || shared == 0) {
    throw InputError(word + " is not N:UNITS:SHARED");
  }
  const auto plan = choose({size});
  const bool is_whole = units == 0 || units >= plan->units();
  if (is_whole) units = plan->units();
  shared = std::min(shared, units);

  const Run first = run_on(ids[0], *plan, units);
  const Tally total = sum_of(first.measures).tally;
  // This throws unless it is the published count.
  if (is_whole) counting::solutions_from({size}, total.twelfths);
  const double scale = is_whole ? 1 : scale_of_sample(*plan, units);
  std::string row = fmt::format("| {} | {} | {} |", size, is_whole ? "all" : std::to_string(units),
                                duration(first.seconds * scale));
  for (const std::string& id : std::span(ids).subspan(1)) {
    const Run other = run_on(id, *plan, shared);
    for (std::size_t turn = 0; turn < shared; ++turn) {
      if (other.measures[turn].tally.twelfths != first.measures[turn].tally.twelfths) {
        throw SystemError(fmt::format("{} and {} differ at N = {}", ids[0], id, size));
      }
    }
    const double seconds = other.seconds * scale * static_cast<double>(total.placements) /
                           static_cast<double>(sum_of(other.measures).tally.placements);
    row += fmt::format(" {} ({:.3g}x) |", duration(seconds), seconds / first.seconds / scale);
  }
  fmt::print("{}\n", row);
}

void time(const Devices& devices, const Words& rows) {
  Words ids;
  for (const auto& device : devices) ids.push_back(device->about().id);
  ids.emplace_back(kCpu);
  std::string head = "| N | Units |";
  std::string rule = "|---|--:|";
  for (const std::string& id : ids) {
    head += " " + id + " |";
    rule += "--:|";
  }
  fmt::print("\nAll but a whole count on the first device are projected.\n\n{}\n{}\n", head, rule);
  for (const std::string& row : rows) print_row(ids, row);
}

void run(const std::string& step, const Words& words) {
  if (!step.empty() && step != "check" && step != "time") {
    throw InputError("usage: gpu [check [N...] | time [N:UNITS:SHARED...]]");
  }
  const Devices devices = gpus();
  const auto or_else = [&](const Words& defaults) { return words.empty() ? defaults : words; };
  if (step != "time") check(devices, or_else({"16", "19", "24", "27", "28", "30", "31", "32"}));
  if (step != "check") time(devices, or_else({"24:0:400", "28:200:16", "30:100:4"}));
}

}  // namespace
}  // namespace nqueens::kernel

int main(int argc, char** argv) try {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  nqueens::kernel::run(argc > 1 ? argv[1] : "", {argv + std::min(argc, 2), argv + argc});
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
