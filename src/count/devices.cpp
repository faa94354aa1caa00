#include <algorithm>

#include <nqueens/info.hpp>

#include "board/formatted.hpp"
#include "board/validate.hpp"
#include "count/counters.hpp"
#include "kernel/device/backends.hpp"
#include "kernel/device/checked.hpp"
#include "kernel/device/routing.hpp"
#include "kernel/dispatch.hpp"
#include "kernel/registry.hpp"
#include "parallel/workers.hpp"

namespace nqueens {

std::vector<Device> devices() {
  const int cores = usable_cores();
  std::vector<Device> all = {
      {std::string(kernel::kCpu), formatted("{} core{}", cores, cores == 1 ? "" : "s")}};
  for (const kernel::Backend& backend : kernel::backends()) {
    for (const auto& device : backend.find().devices) {
      all.push_back({device->about().id, device->about().name, device->about().is_gpu});
    }
  }
  return all;
}

counting::Counters counting::counters_for(const plan::Plan& plan, const CountOptions& options) {
  if (options.unique) validate_for_unique(plan.puzzle());
  const auto make_cpu = kernel::find_kernel(options.kernel).make_counter;
  const int threads = parallel::thread_count(options.control);
  kernel::Devices chosen = kernel::choose_devices(options.devices);
  if (!chosen.empty() && (plan.units() == 0 || !kernel::needs_of(plan.unit(0)).runs_on_devices)) {
    chosen.clear();
  }

  Counters counters;
  for (const auto& device : chosen) {
    counters.add(device->about().threads, [device, make_cpu] {
      return kernel::with_small_units_on(make_cpu(), kernel::open_checked(*device));
    });
  }
  if (chosen.empty() || std::ranges::count(options.devices, kernel::kCpu) > 0) {
    counters.add(threads, make_cpu);
  }
  return counters;
}

}  // namespace nqueens
