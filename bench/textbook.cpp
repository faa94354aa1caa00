// The two searches of docs/method.md as a student would write them, to time the others against.
//
//   textbook rows N       counts, testing each square against every queen above it
//   textbook bitmask N    counts, with three bit masks
//   textbook list N       prints what `nqueens list N` does, by the first search
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

int n = 0;
std::array<int, 32> column_of;
bool prints = false;
bool has_printed = false;

void print_board() {
  if (has_printed) std::putchar('\n');
  has_printed = true;
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      std::putchar(column == column_of[row] ? 'Q' : '.');
      std::putchar(column + 1 < n ? ' ' : '\n');
    }
  }
}

bool is_safe(int row, int column) {
  for (int above = 0; above < row; ++above) {
    const int sideways = std::abs(column - column_of[above]);
    if (sideways == 0 || sideways == row - above) return false;
  }
  return true;
}

long fill(int row) {
  if (row == n) {
    if (prints) print_board();
    return 1;
  }
  long count = 0;
  for (int column = 0; column < n; ++column) {
    if (!is_safe(row, column)) continue;
    column_of[row] = column;
    count += fill(row + 1);
  }
  return count;
}

long fill(unsigned columns, unsigned left, unsigned right) {
  const unsigned all = (1U << n) - 1;
  if (columns == all) return 1;
  long count = 0;
  for (unsigned safe = all & ~(columns | left | right); safe != 0; safe &= safe - 1) {
    const unsigned queen = safe & -safe;
    count += fill(columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return count;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view method = argc == 3 ? argv[1] : "";
  n = argc == 3 ? static_cast<int>(std::strtol(argv[2], nullptr, 10)) : 0;
  prints = method == "list";
  if (n < 1 || n > 31 || (!prints && method != "rows" && method != "bitmask")) {
    std::fputs("usage: textbook rows|bitmask|list N, with N from 1 to 31\n", stderr);
    return 2;
  }
  const long count = method == "bitmask" ? fill(0, 0, 0) : fill(0);
  if (!prints) std::printf("%ld\n", count);
  if (prints && count == 0) std::puts("None");
}
