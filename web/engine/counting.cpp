#include <nqueens/count.hpp>
#include <nqueens/estimate.hpp>
#include <nqueens/list.hpp>

#include "calls.hpp"

namespace nqueens::web {

// Counts travel as strings, since JavaScript's numbers would round them.
Json count_exactly(const Json& request) {
  return to_string(
      count(puzzle_in(request), {.unique = request.at("unique"), .control = control()}));
}

Json count_roughly(const Json& request) {
  CountEstimateOptions options = {.seed = request.at("seed"), .control = control()};
  if (request.contains("samples")) options.samples = request.at("samples").get<std::uint64_t>();
  const CountEstimate estimate = estimate_count(puzzle_in(request), options);
  // JSON has no infinity, so the logarithm of 0 arrives as null.
  return {{"log10", estimate.log10},
          {"error", estimate.relative_error},
          {"samples", estimate.samples},
          {"reliable", estimate.is_reliable}};
}

Json list_page(const Json& request) {
  const std::size_t limit = request.at("limit");
  std::vector<std::vector<int>> boards;
  const auto keep = [&](Columns board) {
    boards.emplace_back(board.begin(), board.end());
    return boards.size() < limit;
  };
  list(puzzle_in(request), keep,
       {.unique = request.at("unique"),
        .skip = parse_number(request.at("skip").get<std::string>()),
        .control = control()});
  return boards;
}

}  // namespace nqueens::web
