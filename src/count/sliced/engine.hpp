#pragma once

#include "count/sliced/prelude.hpp"
#include "count/sliced/products.hpp"
#include "count/sliced/sieve.hpp"
#include "count/sliced/slicer.hpp"

namespace nqueens::counting {

// The search, written once for every instruction set. It follows a tree of closings downwards.
// While the lists of openings are long, it drops from them those that each branch attacks. Then
// it slices what is left into words, a bit to an opening, and the rest is ANDs and bit counts.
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
  // A bunch may add to one cell twice, and the sum must fit in a byte that held 127.
  static constexpr int kMostWords = 8;

  // A set of the openings that have been sliced.
  template <int kWords>
  using Set = std::array<Bytes, kWords>;

  void descend(const Branch& branch, int row, Partial placed, const Tile& tile) {
    if (search_->stop.stop_requested()) throw Stopped();
    std::size_t longest = 0;
    std::size_t total = 0;
    for (int lane = 0; lane < kLanes; ++lane) {
      longest = std::max(longest, tile[lane].size());
      total += tile[lane].size();
    }
    if (!sieving_pays(branch, longest)) return slice_and_walk(branch, row, placed, tile, longest);

    std::vector<Block>& store = sieved_[row];
    const std::size_t blocks = Sieve<Isa>::room_for(total) / kListStep;
    if (store.size() < blocks) store.resize(blocks);
    const HalfRow& half_row = tree_->rows[row];
    const Branch* child = branch.first_child();
    Tile safe;
    for (std::uint32_t i = 0; i < branch.children; ++i, child = child->next_sibling()) {
      Sieve<Isa>::every_lane(tile, half_row.diagonals(child->column), store.data()->entries.data(),
                             safe);
      descend(*child, row + 1, placed.with(half_row, child->column), safe);
    }
  }

  // A sieve and a slicing for each child cost about as much as this many bunches. Measured; a
  // third or triple these figures costs a few percent.
  static bool sieving_pays(const Branch& branch, std::size_t longest) {
    return branch.children > 0 && longest > kListStep &&
           branch.bunches / branch.children >= 60 + 1200 / longest;
  }

  void slice_and_walk(const Branch& branch, int row, Partial placed, const Tile& tile,
                      std::size_t longest) {
    std::size_t words = (longest + kListStep - 1) / kListStep;
    std::size_t first = 0;
    for (std::size_t passes = (words + kMostWords - 1) / kMostWords; passes > 0; --passes) {
      const std::size_t now = words / passes;
      pass<kMostWords>(now, branch, row, placed, tile, first);
      first += now * kListStep;
      words -= now;
    }
  }

  template <int kWords>
  void pass(std::size_t words, const Branch& branch, int row, Partial placed, const Tile& tile,
            std::size_t first) {
    if constexpr (kWords > 1) {
      if (words < kWords) return pass<kWords - 1>(words, branch, row, placed, tile, first);
    }
    Set<kWords> all;
    for (int word = 0; word < kWords; ++word) {
      slicer_.slice(tile, first + word * kListStep, std::min(64, 2 * search_->size + 1));
      find_safe_squares(row, placed, word, kWords);
      all[word] = ~Bytes{};
    }
    walk<kWords>(branch, row, all);
  }

  // For each square still open, the openings that do not attack it.
  void find_safe_squares(int first_row, Partial placed, int word, int words) {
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
      std::size_t spray = branch.first_spray;
      for (const Closings::Ending& ending : tree_->endings) {
        if (Cells* cells = search_->cells[ending.row_set])
          close<kWords>(spray, ending, alive, *cells);
        ++spray;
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

  // For each tip of a spray, the openings that are alive and attack neither of its queens.
  template <int kWords>
  const Set<kWords>* find_safe_tips(std::size_t spray, const Closings::Ending& ending,
                                    const Set<kWords> alive) {
    const Set<kWords>* const upper = safe_in<kWords>(ending.rows[2]);
    const Set<kWords>* const lower = safe_in<kWords>(ending.rows[3]);
    auto* const tips = reinterpret_cast<Set<kWords>*>(safe_tips_.data());
    Set<kWords>* tip = tips;
    for (int word = 0; word < kWords; ++word) (*tip)[word] = Bytes{};
    for (const auto [first, second] : search_->closings.tips(spray)) {
      ++tip;
#pragma GCC unroll 8
      for (int word = 0; word < kWords; ++word) {
        (*tip)[word] = alive[word] & upper[first][word] & lower[second][word];
      }
    }
    return tips;
  }

  // Where most of the time goes.
  template <int kWords>
  [[gnu::noinline]] void close(std::size_t spray, const Closings::Ending& ending,
                               const Set<kWords>& alive, Cells& cells) {
    const Set<kWords>* const tips = find_safe_tips<kWords>(spray, ending, alive);
    const Set<kWords>* const upper = safe_in<kWords>(ending.rows[0]);
    const Set<kWords>* const lower = safe_in<kWords>(ending.rows[1]);
    auto* const counters = reinterpret_cast<Bytes*>(cells.bytes());
    for (const Closings::Bunch& bunch : search_->closings.bunches(spray)) {
      // Read before any store, for the reason that sieve.hpp gives.
      std::array<Bytes*, Closings::kTipsInBunch> sums;
      std::array<const Set<kWords>*, Closings::kTipsInBunch> ends;
      for (int i = 0; i < Closings::kTipsInBunch; ++i) {
        sums[i] = counters + bunch.cell[i];
        ends[i] = tips + bunch.tip[i];
      }
      Set<kWords> stem;
#pragma GCC unroll 8
      for (int word = 0; word < kWords; ++word) {
        stem[word] = upper[bunch.stem[0]][word] & lower[bunch.stem[1]][word];
      }
      Bytes all_sums{};
#pragma GCC unroll 4
      for (int i = 0; i < Closings::kTipsInBunch; ++i) {
        const Set<kWords>& tip = *ends[i];
        Bytes found{};
#pragma GCC unroll 8
        for (int word = 0; word < kWords; ++word) found += Isa::count_bits(stem[word] & tip[word]);
        all_sums |= *sums[i] += found;
      }
      if (Isa::any_top_bit(all_sums)) [[unlikely]] {
        for (const std::uint16_t cell : bunch.cell) {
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
  std::array<Bytes, Closings::kMostTips * kMostWords> safe_tips_;
};

}  // namespace nqueens::counting
