#include <nqueens/count.hpp>
#include <nqueens/estimate.hpp>
#include <nqueens/list.hpp>

#include "calls.hpp"

namespace nqueens::web {

// Counts travel as strings, since JavaScript's numbers would round them.
Value count_exactly(const Value& request) {
  return value_of(to_string(
      count(puzzle_in(request), {.unique = request["unique"].isTrue(), .control = control()})));
}

Value count_roughly(const Value& request) {
  const CountEstimate estimate =
      estimate_count(puzzle_in(request), {.samples = number_in(request["samples"]),
                                          .seed = request["seed"].as<unsigned>(),
                                          .control = control()});
  return object({{"log10", estimate.log10},
                 {"error", estimate.relative_error},
                 {"samples", estimate.samples},
                 {"reliable", estimate.is_reliable}});
}

Value list_page(const Value& request) {
  const auto limit = request["limit"].as<unsigned>();
  std::vector<std::vector<int>> boards;
  const auto keep = [&](Columns board) {
    boards.emplace_back(board.begin(), board.end());
    return boards.size() < limit;
  };
  list(puzzle_in(request), keep,
       {.unique = request["unique"].isTrue(),
        .skip = parse_number(text_in(request["skip"])),
        .control = control()});
  return value_of(boards);
}

}  // namespace nqueens::web
