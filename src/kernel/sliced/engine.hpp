#pragma once

#include "kernel/sliced/prelude.hpp"
#include "kernel/sliced/products.hpp"
#include "kernel/sliced/sieve.hpp"
#include "kernel/sliced/slicer.hpp"

namespace nqueens::kernel {

// The search, written once for every instruction set. It counts the pairs of an opening and a
// closing that share no diagonal, by following the tree of closings downwards.
//
// While the lists of openings are long, it sieves them: it drops those that each branch attacks.
// Then it slices what is left, so that an opening is one bit, and a vector (a "word") holds eight
// openings of every lane. For each square it makes the set of openings that leave it safe:
//
//                        lane 0     lane 1     lane 2
//   safe[row][column]  | 11010110 | 01100011 | 00011101 | ...   word 0: openings 0 to 7
//                      | 00101101 | 00000110 | 00000000 | ...   word 1: openings 8 to 15
//
// The openings that fit a closing are the AND of its squares' sets, and a count of the bits in each
// lane is what to add to the closing's cell.
template <typename Isa>
class Engine final : public LaneEngine {
 public:
  [[nodiscard]] int lanes() const override { return kLanes; }

  Diagonals* extend(OpeningList openings, Diagonals queen, Diagonals* out) const override {
    return Sieve<Isa>::one_list(openings, queen, out);
  }

  void tally(const Search& search) override {
    search_ = &search;
    for (const Closings::Tree& tree : search.closings.trees()) {
      tree_ = &tree;
      descend(search.closings.root(tree), 0, {}, search.openings);
    }
    search_ = nullptr;
  }

  [[nodiscard]] Products multiply(const Cells& black, const Cells& white, std::size_t first,
                                  std::size_t last) const override {
    return Multiplier<Isa>::multiply(black, white, first, last);
  }

 private:
  using Bytes = typename Isa::Bytes;
  using Branch = Closings::Branch;
  using Partial = Closings::Partial;
  static constexpr int kLanes = sizeof(Bytes);
  static constexpr int kSquaresInRow = Closings::kBlank + 1;
  // Two lower pairs with their columns swapped have one cell, so a join may add to a cell twice.
  // That must fit in a byte: 127 + 2 x 8 x kMostWords = 255.
  static constexpr int kMostWords = 8;

  // A set of the openings that have been sliced.
  template <int kWords>
  using Set = std::array<Bytes, kWords>;

  void descend(const Branch& branch, int row, Partial placed, const LaneLists& lists) {
    search_->stop.check();
    assert(row <= tree_->branching_rows);
    std::size_t longest = 0;
    std::size_t total = 0;
    for (int lane = 0; lane < kLanes; ++lane) {
      longest = std::max(longest, lists[lane].size());
      total += lists[lane].size();
    }
    if (!sieving_pays(branch, longest)) return slice_and_walk(branch, row, placed, lists, longest);

    std::vector<Block>& store = sieved_[row];
    const std::size_t blocks = Sieve<Isa>::room_for(total) / kListStep;
    if (store.size() < blocks) store.resize(blocks);
    const HalfRow& half_row = tree_->rows[row];
    const Branch* child = branch.first_child();
    LaneLists safe;
    for (std::uint32_t i = 0; i < branch.children; ++i, child = child->next_sibling()) {
      Sieve<Isa>::every_lane(lists, half_row.diagonals(child->column), store.data()->entries.data(),
                             safe);
      descend(*child, row + 1, placed.with(half_row, child->column), safe);
    }
  }

  // A sieve and a slicing for each child cost about as much as this many joins. Measured; a
  // third or triple these figures costs a few percent.
  static bool sieving_pays(const Branch& branch, std::size_t longest) {
    return branch.children > 0 && longest > kListStep &&
           branch.joins / branch.children >= 60 + 1200 / longest;
  }

  void slice_and_walk(const Branch& branch, int row, Partial placed, const LaneLists& lists,
                      std::size_t longest) {
    std::size_t words = (longest + kListStep - 1) / kListStep;
    std::size_t first = 0;
    for (std::size_t passes = (words + kMostWords - 1) / kMostWords; passes > 0; --passes) {
      const std::size_t now = words / passes;
      pass<kMostWords>(now, branch, row, placed, lists, first);
      first += now * kListStep;
      words -= now;
    }
  }

  template <int kWords>
  void pass(std::size_t words, const Branch& branch, int row, Partial placed,
            const LaneLists& lists, std::size_t first) {
    if constexpr (kWords > 1) {
      if (words < kWords) return pass<kWords - 1>(words, branch, row, placed, lists, first);
    }
    Set<kWords> all;
    for (int word = 0; word < kWords; ++word) {
      slicer_.slice(lists, first + word * kListStep, std::min(64, 2 * search_->size + 1));
      find_safe_squares(row, placed, word, kWords);
      all[word] = ~Bytes{};
    }
    walk<kWords>(branch, row, all);
  }

  // For each square still open, the openings that do not attack it.
  void find_safe_squares(int first_row, Partial placed, int word, int words) {
    assert(tree_->rows.size() <= Closings::kMostRows);
    for (std::size_t row = first_row; row < tree_->rows.size(); ++row) {
      const HalfRow half_row = tree_->rows[row];
      Bytes* const safe = &safe_[row * kSquaresInRow * words + word];
      if (half_row.open >> Closings::kBlank != 0) {
        // Only a dead opening has this bit. Blank rows occur on small boards alone.
        safe[Closings::kBlank * words] = ~slicer_.holding(2 * search_->size);
        continue;
      }
      for (Lines open = placed.choices(half_row); open != 0; open &= open - 1) {
        const int column = std::countr_zero(open);
        safe[column * words] = ~(slicer_.holding(half_row.rising + column) |
                                 slicer_.holding(half_row.falling + column));
      }
    }
  }

  template <int kWords>
  [[nodiscard]] const Set<kWords>* safe_in(int row) const {
    return reinterpret_cast<const Set<kWords>*>(safe_.data()) + row * kSquaresInRow;
  }

  template <int kWords>
  void walk(const Branch& branch, int row, const Set<kWords>& alive) {
    if (row == tree_->branching_rows) {
      std::size_t tail = branch.first_tail;
      for (const Closings::TailRows& last : tree_->tails) {
        if (Cells* cells = search_->cells[last.row_set])
          count_tail<kWords>(tail, last, alive, *cells);
        ++tail;
      }
      return;
    }
    const Branch* child = branch.first_child();
    for (std::uint32_t i = 0; i < branch.children; ++i, child = child->next_sibling()) {
      Set<kWords> left;
      Bytes any{};
      for (int word = 0; word < kWords; ++word) {
        any |= left[word] = alive[word] & safe_in<kWords>(row)[child->column][word];
      }
      if (Isa::any(any)) walk<kWords>(*child, row + 1, left);
    }
  }

  // For each lower pair of a tail, the openings that are alive and attack neither of its queens.
  template <int kWords>
  const Set<kWords>* find_safe_lower_pairs(std::size_t tail, const Closings::TailRows& last,
                                           const Set<kWords> alive) {
    const Set<kWords>* const third_row = safe_in<kWords>(last.rows[2]);
    const Set<kWords>* const fourth_row = safe_in<kWords>(last.rows[3]);
    auto* const pairs = reinterpret_cast<Set<kWords>*>(safe_lower_pairs_.data());
    Set<kWords>* pair = pairs;
    for (int word = 0; word < kWords; ++word) (*pair)[word] = Bytes{};
    for (const auto [third, fourth] : search_->closings.lower_pairs(tail)) {
      ++pair;
#pragma GCC unroll 8
      for (int word = 0; word < kWords; ++word) {
        (*pair)[word] = alive[word] & third_row[third][word] & fourth_row[fourth][word];
      }
    }
    return pairs;
  }

  // Where most of the time goes.
  template <int kWords>
  [[gnu::noinline]] void count_tail(std::size_t tail, const Closings::TailRows& last,
                                    const Set<kWords>& alive, Cells& cells) {
    const Set<kWords>* const lower_pairs = find_safe_lower_pairs<kWords>(tail, last, alive);
    const Set<kWords>* const first_row = safe_in<kWords>(last.rows[0]);
    const Set<kWords>* const second_row = safe_in<kWords>(last.rows[1]);
    auto* const counters = reinterpret_cast<Bytes*>(cells.bytes());
    for (const Closings::Join& join : search_->closings.joins(tail)) {
      // Read before any store, for the reason that sieve.hpp gives.
      std::array<Bytes*, Closings::kPairsInJoin> sums;
      std::array<const Set<kWords>*, Closings::kPairsInJoin> lowers;
      for (int i = 0; i < Closings::kPairsInJoin; ++i) {
        sums[i] = counters + join.cell[i];
        lowers[i] = lower_pairs + join.lower_pair[i];
      }
      Set<kWords> upper;
#pragma GCC unroll 8
      for (int word = 0; word < kWords; ++word) {
        upper[word] = first_row[join.upper_pair[0]][word] & second_row[join.upper_pair[1]][word];
      }
      Bytes all_sums{};
#pragma GCC unroll 4
      for (int i = 0; i < Closings::kPairsInJoin; ++i) {
        const Set<kWords>& lower = *lowers[i];
        Bytes found{};
#pragma GCC unroll 8
        for (int word = 0; word < kWords; ++word)
          found += Isa::count_bits(upper[word] & lower[word]);
        all_sums |= *sums[i] += found;
      }
      if (Isa::any_top_bit(all_sums)) [[unlikely]] {
        for (const std::uint16_t cell : join.cell) {
          if (Isa::any_top_bit(counters[cell])) cells.carry(cell);
        }
      }
    }
  }

  const Search* search_ = nullptr;
  const Closings::Tree* tree_ = nullptr;
  std::array<std::vector<Block>, Closings::kMostRows> sieved_;
  Slicer<Isa> slicer_;
  std::array<Bytes, Closings::kMostRows * kSquaresInRow * kMostWords> safe_;
  std::array<Bytes, Closings::kMostPairs * kMostWords> safe_lower_pairs_;
};

}  // namespace nqueens::kernel
