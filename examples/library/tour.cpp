#include <iostream>

#include <nqueens/count.hpp>
#include <nqueens/list.hpp>
#include <nqueens/solve.hpp>
#include <nqueens/write.hpp>

int main() {
  std::cout << "12 queens have " << nqueens::to_string(nqueens::count(12)) << " solutions.\n";

  std::cout << "The first three for 8 queens:\n";
  int wanted = 3;
  nqueens::list(8, [&](nqueens::Columns board) {
    for (const int column : board) std::cout << ' ' << column;
    std::cout << '\n';
    return --wanted > 0;
  });

  const nqueens::Puzzle puzzle{.size = 6, .queens = {{0, 1}}, .blocked = {{5, 5}}};
  const auto [outcome, solution] = nqueens::solve(puzzle);
  if (outcome != nqueens::Outcome::found) return 1;

  std::cout << "The puzzle's answer:\n";
  nqueens::BoardWriter writer([](std::string_view text) { std::cout << text; });
  writer.write(solution);
  writer.finish();
}
