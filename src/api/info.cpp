#include <nqueens/info.hpp>

#include "run/cores.hpp"

namespace nqueens {

std::string_view version() { return NQUEENS_VERSION; }

int usable_cores() { return run::available_cores(); }

}  // namespace nqueens
