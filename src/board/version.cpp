#include <nqueens/info.hpp>

namespace nqueens {

std::string_view version() { return NQUEENS_VERSION; }

}  // namespace nqueens
