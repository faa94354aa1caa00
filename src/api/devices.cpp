#include <fmt/core.h>

#include <algorithm>

#include <nqueens/error.hpp>
#include <nqueens/info.hpp>

#include "api/counting.hpp"
#include "board/quote.hpp"
#include "gpu/counter.hpp"
#include "run/cores.hpp"

namespace nqueens {
namespace {

constexpr std::string_view kCpu = "cpu";
constexpr std::string_view kEveryGpu = "gpu";

using OpenClDevices = std::vector<std::shared_ptr<gpu::Device>>;

std::string id_of(std::size_t place) { return fmt::format("opencl:{}", place); }

[[noreturn]] void refuse(std::string_view id, const OpenClDevices& found) {
  std::string ids(kCpu);
  for (std::size_t i = 0; i < found.size(); ++i)
    ids += fmt::format(", {} ({})", id_of(i), found[i]->name());
  const std::string missing = id == kEveryGpu ? "no GPU" : "no device " + quote(id);
  throw InputError(fmt::format(
      "there is {} here; the devices are: {}{}", missing, ids,
      found.empty() ? ". GPUs need an OpenCL driver, and a build with OpenCL headers" : ""));
}

// Each once, however often it is named.
OpenClDevices chosen_by(const std::vector<std::string>& ids) {
  if (std::ranges::all_of(ids, [](const std::string& id) { return id == kCpu; })) return {};
  const OpenClDevices found = gpu::find_devices();
  OpenClDevices chosen;
  for (const std::string& id : ids) {
    bool exists = id == kCpu;
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (id != id_of(i) && !(id == kEveryGpu && found[i]->is_gpu())) continue;
      exists = true;
      if (std::ranges::count(chosen, found[i]) == 0) chosen.push_back(found[i]);
    }
    if (!exists) refuse(id, found);
  }
  return chosen;
}

}  // namespace

std::vector<Device> devices() {
  const int cores = run::available_cores();
  std::vector<Device> all = {
      {std::string(kCpu), fmt::format("{} core{}", cores, cores == 1 ? "" : "s")}};
  for (const auto& device : gpu::find_devices()) {
    all.push_back({id_of(all.size() - 1), device->name(), device->is_gpu()});
  }
  return all;
}

run::Crew api::crew_for(const run::Problem& problem, const CountOptions& options) {
  if (options.unique && !problem.puzzle().is_empty()) {
    throw InputError(
        "unique solutions are counted on empty boards only: rotating or reflecting a solution of "
        "a puzzle need not give another");
  }
  const counting::Kernel& kernel = counting::find_kernel(options.kernel);
  const int threads = run::thread_count(options.control);
  OpenClDevices chosen = chosen_by(options.devices);
  // Only the colour split runs on a device.
  if (!problem.colour_plan()) chosen.clear();

  run::Crew crew;
  for (const auto& device : chosen) {
    crew.hire(gpu::kStreamsPerDevice, [device] { return gpu::make_counter(*device); });
  }
  if (chosen.empty() || std::ranges::count(options.devices, kCpu) > 0) {
    crew.hire(threads, kernel.make_counter);
  }
  return crew;
}

}  // namespace nqueens
