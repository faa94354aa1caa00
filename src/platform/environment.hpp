#pragma once

#include <cstdlib>
#include <string>

namespace nqueens::platform {

// The value of an environment variable, which is empty if it is not set.
inline std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace nqueens::platform
