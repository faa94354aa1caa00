#pragma once

#include "count/sliced/prelude.hpp"
#include "count/sliced/slicer.hpp"

namespace nqueens::counting {

template <typename Isa>
class Engine final : public LaneEngine {
 public:
  [[nodiscard]] int lanes() const override { return kLanes; }

  Diagonals* extend(OpeningList openings, Diagonals queen, Diagonals* out) const override {
    for (std::size_t i = 0; i < openings.size(); i += Isa::kSieveStep) {
      out = Isa::sieve(&openings[i], queen, out);
    }
    return out;
  }

  void tally(int size, const Tile& tile, const Closings& closings, LaneCounter* counters) override {
    size_ = size;
    closings_ = &closings;
    counters_ = reinterpret_cast<Words*>(counters);
    std::memset(counters, 0, closings.cells() * sizeof(Words));
    descend(closings.root(), 0, tile);
  }

  bool multiply(const LaneCounter* black, const LaneCounter* white, std::size_t cells,
                LaneSums& sums) const override {
    using Pairs = typename Isa::Pairs;
    Pairs even_lanes{}, odd_lanes{}, counted{}, black_bits{}, white_bits{};
    for (std::size_t cell = 0; cell < cells; ++cell) {
      const auto b = reinterpret_cast<Pairs>(reinterpret_cast<const Words*>(black)[cell]);
      const auto w = reinterpret_cast<Pairs>(reinterpret_cast<const Words*>(white)[cell]);
      even_lanes += (b & 0xFFFF) * (w & 0xFFFF);
      odd_lanes += (b >> 16) * (w >> 16);
      counted += (b & 0xFFFF) + (w & 0xFFFF) + (b >> 16) + (w >> 16);
      black_bits |= b;
      white_bits |= w;
    }
    std::uint32_t most_black = 0;
    std::uint32_t most_white = 0;
    sums.counters = 0;
    for (int pair = 0; pair < kLanes / 2; ++pair) {
      sums.products[2 * pair] = even_lanes[pair];
      sums.products[2 * pair + 1] = odd_lanes[pair];
      sums.counters += counted[pair];
      most_black |= (black_bits[pair] | black_bits[pair] >> 16) & 0xFFFF;
      most_white |= (white_bits[pair] | white_bits[pair] >> 16) & 0xFFFF;
    }
    return most_black < kSaturated && most_white < kSaturated &&
           cells * most_black * most_white <= UINT32_MAX;
  }

 private:
  using Words = typename Isa::Words;
  using Branch = Closings::Branch;
  static constexpr int kLanes = sizeof(Words) / sizeof(LaneCounter);
  static constexpr int kMostWords = 8;
  static constexpr int kBits = Slicer<Isa>::kOpeningsInWord;

  template <int kWords>
  using Alive = std::array<Words, kWords>;

  void descend(const Branch& branch, int row, const Tile& tile) {
    std::size_t longest = 0;
    std::size_t total = 0;
    for (int lane = 0; lane < kLanes; ++lane) {
      longest = std::max(longest, tile[lane].size());
      total += tile[lane].size();
    }
    if (branch.children == 0 || longest <= 16 ||
        branch.bunches / branch.children < 150 + 5000 / longest) {
      return run(branch, row, tile, longest);
    }
    std::vector<Diagonals>& store = sieved_[row];
    const std::size_t needed = total + kLanes * kListStep + kListOverrun;
    if (store.size() < needed) store.resize(needed);
    const Branch* child = branch.first_child();
    for (std::uint32_t i = 0; i < branch.children; ++i, child = child->next_sibling()) {
      const Diagonals queen = closings_->rows()[row].diagonals(child->column);
      Tile safe;
      Diagonals* first = store.data();
      for (int lane = 0; lane < kLanes; ++lane) {
        Diagonals* const end = extend(tile[lane], queen, first);
        std::fill_n(end, kListStep, kDead);
        safe[lane] = {first, end};
        first += (tile[lane].size() + kListStep - 1) / kListStep * kListStep;
      }
      descend(*child, row + 1, safe);
    }
  }

  void run(const Branch& branch, int row, const Tile& tile, std::size_t longest) {
    std::size_t words = (longest + kBits - 1) / kBits;
    const std::size_t most = kMostWords;
    for (std::size_t first = 0, passes = (words + most - 1) / most; passes > 0; --passes) {
      const std::size_t now = words / passes;
      run_words<kMostWords>(static_cast<int>(now), branch, row, tile, first);
      first += now * kBits;
      words -= now;
    }
  }

  template <int kWords>
  void run_words(int words, const Branch& branch, int row, const Tile& tile, std::size_t first) {
    if constexpr (kWords > 1) {
      if (words < kWords) return run_words<kWords - 1>(words, branch, row, tile, first);
    }
    Alive<kWords> alive;
    for (int word = 0; word < kWords; ++word) {
      alive[word] = present(tile, first + word * kBits);
      prepare(word, row, tile, first + word * kBits);
    }
    walk<kWords>(branch, row, alive);
  }

  static Words present(const Tile& tile, std::size_t first) {
    std::array<LaneCounter, kLanes> bits;
    for (int lane = 0; lane < kLanes; ++lane) {
      const std::size_t size = tile[lane].size();
      bits[lane] = static_cast<LaneCounter>(
          (1U << std::min<std::size_t>(kBits, size - std::min(size, first))) - 1);
    }
    Words result;
    std::memcpy(&result, bits.data(), sizeof result);
    return result;
  }

  void prepare(int word, int first_row, const Tile& tile, std::size_t first) {
    slicer_.slice(tile, first, 2 * size_);
    const auto rows = closings_->rows();
    for (std::size_t row = first_row; row < rows.size(); ++row) {
      auto& safe = safe_[word][row];
      const HalfRow half = rows[row];
      safe[Closings::kBlank] = ~Words{};
      for (int column = 0; column < size_ / 2; ++column) {
        safe[column] =
            ~(slicer_.holding(half.rising + column) | slicer_.holding(half.falling + column));
      }
    }
    Words* tip = safe_tip_[word].data();
    const Words* upper = safe_[word][rows.size() - 2].data();
    const Words* lower = safe_[word][rows.size() - 1].data();
    for (const auto& [first_column, second_column] : closings_->tips()) {
      *tip++ = upper[first_column] & lower[second_column];
    }
  }

  template <int kWords>
  void walk(const Branch& branch, int row, const Alive<kWords>& alive) {
    if (row == closings_->branching_rows()) return close<kWords>(branch, row, alive);
    const Branch* child = branch.first_child();
    for (std::uint32_t i = 0; i < branch.children; ++i, child = child->next_sibling()) {
      Alive<kWords> left;
      Words any{};
      for (int word = 0; word < kWords; ++word) {
        any |= left[word] = alive[word] & safe_[word][row][child->column];
      }
      if (Isa::any(any)) walk<kWords>(*child, row + 1, left);
    }
  }

  template <int kWords>
  [[gnu::noinline]] void close(const Branch& branch, int row, const Alive<kWords> alive) {
    Words* const counters = counters_;
    for (const Closings::Bunch& bunch : closings_->bunches_of(branch)) {
      Alive<kWords> stem;
#pragma GCC unroll 8
      for (int word = 0; word < kWords; ++word) {
        stem[word] =
            alive[word] & safe_[word][row][bunch.stem[0]] & safe_[word][row + 1][bunch.stem[1]];
      }
#pragma GCC unroll 4
      for (int tip = 0; tip < Closings::kTipsInBunch; ++tip) {
        Words found{};
#pragma GCC unroll 8
        for (int word = 0; word < kWords; ++word) {
          found += Isa::count_bits(stem[word] & safe_tip_[word][bunch.tip[tip]]);
        }
        counters[bunch.cell[tip]] = Isa::add_counts(counters[bunch.cell[tip]], found);
      }
    }
  }

  int size_ = 0;
  const Closings* closings_ = nullptr;
  Words* counters_ = nullptr;
  std::array<std::vector<Diagonals>, Closings::kMostRows> sieved_;
  Slicer<Isa> slicer_;
  std::array<std::array<std::array<Words, Closings::kBlank + 1>, Closings::kMostRows>, kMostWords>
      safe_;
  std::array<std::array<Words, Closings::kMostTips + 9>, kMostWords> safe_tip_;
};

}  // namespace nqueens::counting
