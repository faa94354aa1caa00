#include "solve/matching.hpp"

#include <vector>

namespace nqueens::solving {
namespace {

using LineKind = int Layout::Lines::*;

// Gives lines a crossing line each, all different, by augmenting paths.
class Matching {
 public:
  Matching(const Layout& layout, LineKind crossing)
      : layout_(layout),
        crossing_(crossing),
        partner_(layout.line_count(), kNone),
        reached_from_(layout.line_count()),
        last_seen_by_(layout.line_count(), kNone) {}

  bool add(int line) {
    std::vector<int> queue = {line};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const int square : layout_.squares_on(queue[next])) {
        const int cross = layout_.lines()[square].*crossing_;
        if (last_seen_by_[cross] == line) continue;
        last_seen_by_[cross] = line;
        reached_from_[cross] = queue[next];
        if (partner_[cross] == kNone) {
          shift_partners(cross);
          return true;
        }
        queue.push_back(partner_[cross]);
      }
    }
    return false;
  }

 private:
  static constexpr int kNone = -1;

  void shift_partners(int cross) {
    while (cross != kNone) {
      const int line = reached_from_[cross];
      partner_[cross] = line;
      std::swap(cross, partner_[line]);
    }
  }

  const Layout& layout_;
  LineKind crossing_;
  std::vector<int> partner_;
  std::vector<int> reached_from_;
  std::vector<int> last_seen_by_;
};

bool can_match(const Layout& layout, int first, int end, LineKind crossing,
               const parallel::StopCheck& stop) {
  Matching matching(layout, crossing);
  for (int line = first; line < end; ++line) {
    stop.check();
    if (!matching.add(line)) return false;
  }
  return true;
}

}  // namespace

bool is_overcrowded(const Layout& layout, const parallel::StopCheck& stop) {
  using Lines = Layout::Lines;
  const int rows = layout.required_rows();
  for (const LineKind crossing : {&Lines::column, &Lines::falling, &Lines::rising}) {
    if (!can_match(layout, 0, rows, crossing, stop)) return true;
  }
  for (const LineKind crossing : {&Lines::row, &Lines::falling, &Lines::rising}) {
    if (!can_match(layout, rows, layout.required(), crossing, stop)) return true;
  }
  return false;
}

}  // namespace nqueens::solving
