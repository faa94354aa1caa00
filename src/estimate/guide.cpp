// The guess is a mean-field one. A square's weight is the product of a factor for its column and
// one for each of its diagonals, and each row spreads one queen over its squares by weight. A
// line's *load* is the sum of those fractions on it. Sinkhorn's scaling then moves the factors
// towards
//
//     a column:     load = 1               it must get one queen
//     a diagonal:   factor = 1 - load      the chance that no other queen wants it
//
// The second is the same as factor = 1 / (1 + demand), where the demand is load / factor.
#include "estimate/guide.hpp"

#include <algorithm>
#include <numeric>

namespace nqueens::estimating {

Guide::Guide(const solving::TightLines& whole)
    : whole_(&whole),
      rows_(whole.rows.size()),
      starts_(1),
      factors_(whole.layout.line_count(), 1),
      loads_(factors_.size()) {
  std::iota(rows_.begin(), rows_.end(), 0);
  spots_.reserve(whole.layout.square_count());
  for (const int row : rows_) {
    for (const int square : whole.layout.squares_on(row)) {
      const solving::Layout::Lines& lines = whole.layout.lines()[square];
      spots_.push_back({lines.column, lines.falling, lines.rising});
    }
    starts_.push_back(static_cast<int>(spots_.size()));
  }
}

Residual Guide::residual() const {
  const int first_column = whole_->layout.required_rows();
  Residual rest;
  for (int line = first_column; line < whole_->layout.required(); ++line) {
    if (factors_[line] != 0) rest.columns.push_back(whole_->columns[line - first_column]);
  }
  for (int row = 0; row < rows(); ++row) {
    rest.rows.push_back(whole_->rows[rows_[row]]);
    std::uint64_t& open = rest.open.emplace_back();
    for (const Spot& spot : spots_in(row)) {
      const auto place =
          std::ranges::find(rest.columns, whole_->columns[spot.column - first_column]);
      open |= std::uint64_t{1} << (place - rest.columns.begin());
    }
  }
  return rest;
}

void Guide::place(int row, const Spot& spot) {
  for (const int line : {rows_[row], spot.column, spot.falling, spot.rising}) factors_[line] = 0;
}

bool Guide::tidy() {
  const auto columns = std::span(loads_).subspan(whole_->rows.size(), whole_->columns.size());
  std::ranges::fill(columns, 0);
  int kept_rows = 0;
  int kept = 0;
  for (int row = 0; row < rows(); ++row) {
    if (factors_[rows_[row]] == 0) continue;
    const int start = kept;
    for (const Spot spot : spots_in(row)) {
      const float own = weight(spot);
      loads_[spot.column] += own;
      spots_[kept] = spot;
      kept += int{own > 0};
    }
    if (kept == start) return false;
    rows_[kept_rows] = rows_[row];
    starts_[kept_rows++] = start;
  }
  rows_.resize(kept_rows);
  starts_.resize(kept_rows);
  starts_.push_back(kept);
  spots_.resize(kept);
  return std::ranges::count_if(columns, [](float load) { return load > 0; }) == kept_rows;
}

void Guide::refit() {
  std::ranges::fill(loads_, 0);
  for (int row = 0; row < rows(); ++row) {
    float sum = 0;
    for (const Spot& spot : spots_in(row)) sum += weight(spot);
    const float scale = 1 / sum;
    for (const Spot& spot : spots_in(row)) {
      const float share = weight(spot) * scale;
      loads_[spot.column] += share;
      loads_[spot.falling] += share;
      loads_[spot.rising] += share;
    }
  }
  // In a tight puzzle factors run away, and no product of three may round to 0.
  constexpr float kLeast = 1e-6F;
  const int first_diagonal = whole_->layout.required();
  const int lines = whole_->layout.line_count();
  for (int line = whole_->layout.required_rows(); line < lines; ++line) {
    const float factor = factors_[line];
    const float divisor = loads_[line] + (line < first_diagonal ? 0 : factor) + kLeast * kLeast;
    factors_[line] = std::min(std::max(factor / divisor, std::min(factor, kLeast)), 1 / kLeast);
  }
}

}  // namespace nqueens::estimating
