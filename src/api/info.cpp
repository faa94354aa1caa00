#include <nqueens/info.hpp>

#include "count/kernel.hpp"
#include "run/cores.hpp"

namespace nqueens {

std::string_view version() { return NQUEENS_VERSION; }

int usable_cores() { return run::available_cores(); }

std::vector<std::string> kernel_names() {
  std::vector<std::string> names;
  for (const counting::Kernel& kernel : counting::kernels()) names.emplace_back(kernel.name);
  return names;
}

}  // namespace nqueens
