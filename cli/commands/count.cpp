#include <fmt/core.h>

#include <nqueens/count.hpp>

#include "command.hpp"
#include "job.hpp"
#include "output.hpp"
#include "puzzle_input.hpp"

namespace nqueens::cli {
namespace {

Exit run(const Arguments& arguments) {
  std::optional<int> size;
  if (!arguments.operands.empty()) size = parse_size(arguments.operands[0]);
  const Job job(arguments, "units");
  Output output(arguments);
  output.write(to_string(count(read_puzzle(arguments, size),
                               {.unique = arguments.has("--unique"),
                                .kernel = arguments.text("--kernel").value_or(""),
                                .control = job.control()})) +
               "\n");
  output.commit();
  return Exit::done;
}

Command describe() {
  return {"count",
          "Count solutions",
          {"N", "Size"},
          std::vector<Option>{{"--unique", "", "Up to symmetry"},
                              {"--kernel", "NAME", "Kernel"},
                              threads_option(),
                              time_limit_option()} +
              puzzle_options() + output_options(),
          {},
          run};
}

const Registration registration(1, describe);

}  // namespace
}  // namespace nqueens::cli
