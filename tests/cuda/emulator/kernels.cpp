#include "kernels.hpp"

#include <map>

#include "emulator.hpp"
#include "lanes.hpp"
// After what it needs from CUDA.
#include "kernel/cuda/kernels.cu"  // NOLINT(bugprone-suspicious-include)

namespace emulator {
namespace {

namespace cuda = nqueens::kernel::cuda;

template <typename Second>
Kernel of_step(void (*kernel)(cuda::Step, Second)) {
  return [kernel](void** arguments) {
    return [kernel, step = *static_cast<cuda::Step*>(arguments[0]),
            second = *static_cast<Second*>(arguments[1])] { kernel(step, second); };
  };
}

// It goes wrong as a card with one bad bit in each table would.
std::function<void()> join(void** arguments) {
  const cuda::Join job = *static_cast<cuda::Join*>(arguments[0]);
  const bool is_wrong = state().joins++ >= state().right_joins;
  return [job, is_wrong] {
    cuda::join(job);
    const unsigned own = block.x * cuda::kWarps + thread.x / cuda::kLanes;
    if (is_wrong && thread.x % cuda::kLanes == 0 && own < job.tables_for_even_rows) {
      auto& sums = job.sums[block.y * job.tables_for_even_rows + own];
      ++sums.below;
      ++sums.tied;
    }
  };
}

}  // namespace

Kernel* find_kernel(std::string_view name) {
  static std::map<std::string_view, Kernel> kernels = {
      {"extend", of_step(cuda::extend)},
      {"finish_by_matrix", of_step(cuda::finish_by_matrix)},
      {"finish_by_popcount", of_step(cuda::finish_by_popcount)},
      {"join", join}};
  const auto found = kernels.find(name);
  return found == kernels.end() ? nullptr : &found->second;
}

}  // namespace emulator
