#include "kernel/registry.hpp"

#include <string>
#include <vector>

#include <nqueens/error.hpp>
#include <nqueens/info.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "kernel/backtracking.hpp"
#include "kernel/sliced/counter.hpp"

namespace nqueens::kernel {
namespace {

template <std::unique_ptr<LaneEngine> (*kMakeEngine)()>
std::unique_ptr<Counter> make_sliced() {
  return make_sliced_counter(kMakeEngine());
}

std::vector<Kernel> find_kernels() {
  std::vector<Kernel> found;
#if defined(NQUEENS_SIMDE)
  found.push_back({"avx512", make_sliced<make_avx512_engine>});
  found.push_back({"avx2", make_sliced<make_avx2_engine>});
#elif defined(__x86_64__)
  // These tests also ask, through XGETBV, whether the operating system saves the registers.
  __builtin_cpu_init();
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
  if (has_avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512bitalg")) {
    found.push_back({"avx512", make_sliced<make_avx512_engine>});
  }
  if (has_avx2) found.push_back({"avx2", make_sliced<make_avx2_engine>});
#elif defined(__aarch64__)
  found.push_back({"neon", make_sliced<make_neon_engine>});
#endif
  found.push_back({"portable", make_sliced<make_portable_engine>});
  found.push_back({"bitmask", make_bitmask_counter});
  found.push_back({"rows", make_row_checking_counter});
  return found;
}

}  // namespace

std::span<const Kernel> kernels() {
  static const std::vector<Kernel> found = find_kernels();
  return found;
}

const Kernel& find_kernel(std::string_view name) {
  std::string names;
  for (const Kernel& kernel : kernels()) {
    if (name.empty() || kernel.name == name) return kernel;
    names += formatted("{}{}", names.empty() ? "" : ", ", kernel.name);
  }
  throw InputError(formatted("no kernel named {} runs here; these do: {}", quote(name), names));
}

}  // namespace nqueens::kernel

std::vector<std::string> nqueens::kernel_names() {
  std::vector<std::string> names;
  for (const kernel::Kernel& kernel : kernel::kernels()) names.emplace_back(kernel.name);
  return names;
}
