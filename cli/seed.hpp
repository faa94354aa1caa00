#pragma once

#include <cstdint>
#include <random>
#include <string>

#include "command.hpp"

namespace nqueens::cli {

inline Option seed_option(const std::string& results) {
  return {"--seed", "S", "The same seed gives the same " + results + " (default: a new one)"};
}

// --seed, or else a new one that is short enough to type.
inline std::uint64_t seed_of(const Arguments& arguments) {
  const auto given = arguments.number<std::uint64_t>("--seed", 0, UINT64_MAX);
  return given ? *given : std::random_device()();
}

}  // namespace nqueens::cli
