#include "part.hpp"

#include <fmt/core.h>

#include <optional>

#include <nqueens/error.hpp>

#include "arguments.hpp"
#include "platform/environment.hpp"

namespace nqueens::cli {
namespace {

// Two of these multiply within 64 bits.
constexpr std::uint64_t kMostParts = 1'000'000'000;

std::uint64_t number(std::string_view what, std::string_view text, std::uint64_t least = 0) {
  return static_cast<std::uint64_t>(number_within(what, text, least, kMostParts));
}

std::optional<std::uint64_t> variable(const char* name) {
  const std::string text = platform::environment(name);
  if (text.empty()) return std::nullopt;
  return number(name, text);
}

std::optional<Part> part_in(const char* index_name, const char* count_name) {
  const auto index = variable(index_name);
  const auto count = variable(count_name);
  if (!index || !count) return std::nullopt;
  if (*index >= *count) {
    throw InputError(
        fmt::format("--part auto: {} is {}, but {} is {}", index_name, *index, count_name, *count));
  }
  return Part{*index, *count};
}

// For a list such as 3,8 Slurm gives a step of 1, so a task cannot tell its place in the list.
std::optional<Part> array_task() {
  const auto id = variable("SLURM_ARRAY_TASK_ID");
  if (!id) return std::nullopt;
  const auto count = variable("SLURM_ARRAY_TASK_COUNT");
  const std::uint64_t first = variable("SLURM_ARRAY_TASK_MIN").value_or(0);
  const std::uint64_t step = variable("SLURM_ARRAY_TASK_STEP").value_or(1);
  if (count && *id >= first && step > 0 && (*id - first) % step == 0 &&
      (*id - first) / step < *count) {
    const std::uint64_t last = first + (*count - 1) * step;
    if (variable("SLURM_ARRAY_TASK_MAX").value_or(last) == last) {
      return Part{(*id - first) / step, *count};
    }
  }
  throw InputError(
      "--part auto needs a Slurm array that is one range, such as 1-100; submit the whole range "
      "again, and its finished parts will exit at once, or give --part I/M");
}

// MPI comes first, because mpirun in a Slurm job passes on the variables of its own helpers.
std::optional<Part> process_rank(bool in_array) {
  if (const auto rank = part_in("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE")) return rank;
  if (const auto rank = part_in("PMI_RANK", "PMI_SIZE")) return rank;
  if (const auto rank = part_in("SLURM_PROCID", "SLURM_STEP_NUM_TASKS")) return rank;
  // A batch script is told SLURM_NTASKS too, though it is one process.
  if (in_array || platform::environment("ENVIRONMENT") == "BATCH") return std::nullopt;
  return part_in("SLURM_PROCID", "SLURM_NTASKS");
}

// The processes of one array task divide that task's units among them.
Part part_from_launcher() {
  const std::optional<Part> task = array_task();
  const std::optional<Part> rank = process_rank(task.has_value());
  if (!task && !rank) {
    throw InputError(
        "--part auto found no launcher: run it in a Slurm array, or under srun, mpirun or mpiexec, "
        "or give --part I/M");
  }
  const Part outer = task.value_or(Part{});
  const Part inner = rank.value_or(Part{});
  return {outer.index + outer.of * inner.index, outer.of * inner.of};
}

}  // namespace

Part parse_part(std::string_view text) {
  if (text == "auto") return part_from_launcher();
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) throw InputError("--part takes I/M, such as 0/4, or auto");
  return {number("--part", text.substr(0, slash)), number("--part", text.substr(slash + 1), 1)};
}

}  // namespace nqueens::cli
