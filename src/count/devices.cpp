
#include <algorithm>

#include <nqueens/error.hpp>
#include <nqueens/info.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "board/validate.hpp"
#include "count/counters.hpp"
#include "kernel/dispatch.hpp"
#include "kernel/gpu/counter.hpp"
#include "kernel/registry.hpp"
#include "parallel/workers.hpp"

namespace nqueens {
namespace {

namespace gpu = kernel::gpu;

constexpr std::string_view kCpu = "cpu";
constexpr std::string_view kEveryGpu = "gpu";

using OpenClDevices = std::vector<std::shared_ptr<gpu::Device>>;

std::string id_of(std::size_t place) { return formatted("opencl:{}", place); }

[[noreturn]] void refuse(std::string_view id, const OpenClDevices& found) {
  std::string ids(kCpu);
  for (std::size_t i = 0; i < found.size(); ++i)
    ids += formatted(", {} ({})", id_of(i), found[i]->name());
  const std::string missing = id == kEveryGpu ? "no GPU" : "no device " + quote(id);
  const bool wants_advice = id == kEveryGpu || found.empty();
  throw InputError(formatted("there is {} here; the devices are: {}{}{}", missing, ids,
                             wants_advice ? ". " : "", wants_advice ? gpu::why_no_gpu() : ""));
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
  const int cores = usable_cores();
  std::vector<Device> all = {
      {std::string(kCpu), formatted("{} core{}", cores, cores == 1 ? "" : "s")}};
  for (const auto& device : gpu::find_devices()) {
    all.push_back({id_of(all.size() - 1), device->name(), device->is_gpu()});
  }
  return all;
}

counting::Counters counting::counters_for(const plan::Plan& plan, const CountOptions& options) {
  if (options.unique) validate_for_unique(plan.puzzle());
  const kernel::Kernel& kernel = kernel::find_kernel(options.kernel);
  const int threads = parallel::thread_count(options.control);
  OpenClDevices chosen = chosen_by(options.devices);
  if (!chosen.empty() && (plan.units() == 0 || !kernel::needs_of(plan.unit(0)).runs_on_devices)) {
    chosen.clear();
  }

  Counters counters;
  for (const auto& device : chosen) {
    counters.add(gpu::kStreamsPerDevice, [device] { return gpu::make_counter(*device); });
  }
  if (chosen.empty() || std::ranges::count(options.devices, kCpu) > 0) {
    counters.add(threads, kernel.make_counter);
  }
  return counters;
}

}  // namespace nqueens
