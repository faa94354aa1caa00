#pragma once

#include <vector>

#include "command.hpp"

// Every command, in the order of --help. Each is defined in its own file in commands/.
#define NQUEENS_COMMANDS(each)                                                                   \
  each(count) each(list) each(solve) each(check) each(show) each(trace) each(judge) each(sample) \
      each(generate) each(export) each(plan) each(merge) each(audit) each(info)

namespace nqueens::cli {

#define NQUEENS_DECLARE(name) \
  namespace name##_command {  \
    Command describe();       \
  }
NQUEENS_COMMANDS(NQUEENS_DECLARE)
#undef NQUEENS_DECLARE

inline std::vector<Command> all_commands() {
#define NQUEENS_DESCRIBE(name) name##_command::describe(),
  return {NQUEENS_COMMANDS(NQUEENS_DESCRIBE)};
#undef NQUEENS_DESCRIBE
}

}  // namespace nqueens::cli
