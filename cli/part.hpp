#pragma once

#include <string_view>

#include <nqueens/ledger.hpp>

namespace nqueens::cli {

// Reads `I/M`, or for `auto`, the variables that a cluster's launcher sets.
Part parse_part(std::string_view text);

}  // namespace nqueens::cli
