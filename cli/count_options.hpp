#pragma once

#include <vector>

#include <nqueens/count.hpp>

#include "command.hpp"
#include "job.hpp"

namespace nqueens::cli {

// --threads, --kernel and --device.
std::vector<Option> engine_options();

// From those, and from --unique.
CountOptions count_options(const Arguments& arguments, const Job& job);

}  // namespace nqueens::cli
