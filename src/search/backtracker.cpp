#include "search/backtracker.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include <nqueens/error.hpp>

namespace nqueens::search {

Backtracker::Backtracker(const Layout& layout, const Branch& branch, Weights weights,
                         std::uint64_t seed)
    : layout_(layout),
      position_(layout),
      weights_(std::move(weights)),
      random_(seed),
      must_go_back_(!position_.start()) {
  for (const Decision decision : branch) decide(decision);
}

Backtracker::Result Backtracker::advance(std::uint64_t patience, const std::stop_token& stop) {
  for (const std::uint64_t before = dead_ends_;;) {
    if (stop.stop_requested()) throw Stopped();
    if (must_go_back_) {
      if (forks_.empty()) return Result::exhausted;
      take_other_way();
    } else if (const std::optional<int> line = tightest_line(); !line) {
      must_go_back_ = true;
      return Result::solved;
    } else if (dead_ends_ - before >= patience) {
      return Result::paused;
    } else {
      forks_.push_back({path_.size(), position_.mark()});
      decide({choose_square(*line), true});
    }
  }
}

std::vector<Square> Backtracker::queens() const {
  std::vector<Square> queens;
  for (const int square : position_.queens()) queens.push_back(layout_.square(square));
  return queens;
}

std::vector<Branch> Backtracker::unexplored() const {
  std::vector<Branch> branches;
  for (const Fork& fork : forks_) {
    Branch& branch = branches.emplace_back(path_.begin(), path_.begin() + fork.depth + 1);
    branch.back().has_queen = false;
  }
  branches.push_back(path_);
  return branches;
}

std::optional<int> Backtracker::tightest_line() const {
  std::optional<int> tightest;
  float least = std::numeric_limits<float>::infinity();
  for (int line = 0; line < layout_.required(); ++line) {
    if (position_.choices(line) >= Position::kSettled) continue;
    const float slack = static_cast<float>(position_.choices(line)) / weights_[line];
    if (slack < least) {
      least = slack;
      tightest = line;
    }
  }
  return tightest;
}

int Backtracker::choose_square(int line) {
  std::uint64_t passed = random_.below(position_.choices(line));
  return *std::ranges::find_if(layout_.squares_on(line), [&](int square) {
    return position_.is_open(square) && passed-- == 0;
  });
}

void Backtracker::decide(Decision decision) {
  path_.push_back(decision);
  must_go_back_ =
      !(decision.has_queen ? position_.place(decision.square) : position_.exclude(decision.square));
  if (must_go_back_) {
    ++dead_ends_;
    ++weights_[position_.dead_end()];
  }
}

void Backtracker::take_other_way() {
  const Fork fork = forks_.back();
  forks_.pop_back();
  const int square = path_[fork.depth].square;
  path_.resize(fork.depth);
  position_.undo(fork.before);
  decide({square, false});
}

}  // namespace nqueens::search
