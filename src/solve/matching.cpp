#include "solve/matching.hpp"

#include <tuple>
#include <utility>

namespace nqueens::solving {
namespace {

// Gives lines a crossing line each, all different, by augmenting paths.
class Matching {
 public:
  Matching(const Layout& layout, LineKind crossing)
      : layout_(layout),
        crossing_(crossing),
        partner_(layout.line_count(), kNone),
        reached_from_(layout.line_count()),
        last_seen_by_(layout.line_count(), kNone) {}

  // If it cannot, returns the lines that compete with this one, itself included.
  std::vector<int> add(int line) {
    std::vector<int> queue = {line};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const int square : layout_.squares_on(queue[next])) {
        const int cross = layout_.lines()[square].*crossing_;
        if (last_seen_by_[cross] == line) continue;
        last_seen_by_[cross] = line;
        reached_from_[cross] = queue[next];
        if (partner_[cross] == kNone) {
          shift_partners(cross);
          return {};
        }
        queue.push_back(partner_[cross]);
      }
    }
    return queue;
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

}  // namespace

std::optional<Overcrowding> find_overcrowding(const Layout& layout,
                                              const parallel::StopCheck& stop) {
  using Lines = Layout::Lines;
  const int rows = layout.required_rows();
  for (const auto& [first, end, across] :
       {std::tuple(0, rows, &Lines::column), std::tuple(rows, layout.required(), &Lines::row)}) {
    for (const LineKind crossing : {across, &Lines::falling, &Lines::rising}) {
      Matching matching(layout, crossing);
      for (int line = first; line < end; ++line) {
        stop.check();
        if (std::vector<int> rivals = matching.add(line); !rivals.empty()) {
          return Overcrowding{std::move(rivals), crossing};
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace nqueens::solving
