// Cuts a unit into batches that fit the card's memory. A batch is some sets of even columns with
// all the sets of rows: it fills the tables of both colours, and joins them.
//
// Nobody knows the size of a pool before it is made. So a batch is tried, and if an arena fills up,
// it is tried again with half the load. The load that fitted is kept for later units.
#include "kernel/cuda/counter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <utility>

#include "kernel/cuda/searches.hpp"
#include "kernel/cuda/workspace.hpp"
#include "kernel/device/device.hpp"
#include "kernel/registry.hpp"

namespace nqueens::kernel::cuda {
namespace {

// Only units of small boards fail this.
bool can_be_pooled(const ColourUnit& unit) {
  const auto in_range = [&](const LineSet& set, int parity, int fewest_black, int fewest_white) {
    const int black = std::popcount(set.lines);
    return black >= fewest_black && line_count(unit.board.size, parity) - black >= fewest_white;
  };
  return in_range(unit.even_rows[0], kEven, 1, kFewestClosingRows) &&
         in_range(unit.odd_rows[0], kOdd, kFewestClosingRows, 1);
}

// One colour of a unit, and how much of it fits the arenas.
struct Colour {
  Searches searches;
  std::size_t& most_searches;  // At once.
  Word rounds = 1;

  [[nodiscard]] std::size_t most_column_sets() const {
    return std::max<std::size_t>(1, most_searches / searches.opening_sets());
  }

  [[nodiscard]] Load load(std::size_t column_sets) const {
    return {std::min(searches.opening_sets(), most_searches / column_sets), rounds};
  }

  void halve_load(std::size_t column_sets) {
    constexpr Word kMostRounds = 1024;
    const std::size_t tried = load(column_sets).opening_sets * column_sets;
    most_searches = std::max<std::size_t>(1, tried / 2);
    if (tried == 1) rounds *= 2;
    if (rounds > kMostRounds) throw OutOfMemory();
  }
};

class PoolingCounter final : public DeviceCounter {
 public:
  PoolingCounter(std::shared_ptr<const Context> context, const Settings& settings)
      : work_(std::move(context), settings) {}

  Subtotals count_parts(const ColourUnit& unit, const parallel::StopCheck& stop) override {
    if (!can_be_pooled(unit)) return kernels().front().make_counter()->count_parts(unit, stop);
    const Stream::Use use(work_.stream, stop);
    Subtotals subtotals(unit);
    ColourUnit piece = unit;
    for (std::span<const LineSet> evens = unit.even_rows; !evens.empty();) {
      const auto even_rows = take_first(evens, kMostRowSets);
      piece.even_rows.assign(even_rows.begin(), even_rows.end());
      for (std::span<const LineSet> odds = unit.odd_rows; !odds.empty();) {
        const auto odd_rows = take_first(odds, kMostRowSets);
        piece.odd_rows.assign(odd_rows.begin(), odd_rows.end());
        count_in_batches(piece, subtotals);
      }
    }
    return subtotals;
  }

  // A unit of a large board takes many batches, so a few of its columns can stand for the rest.
  std::optional<Cost> project(const ColourUnit& unit, Random& random,
                              const parallel::StopCheck& stop) override {
    constexpr int kLargestCountedWhole = 28;
    constexpr std::size_t kSampled = 32;
    ColourUnit piece = unit;
    std::vector<LineSet>& columns = piece.even_columns;
    if (unit.board.size > kLargestCountedWhole && columns.size() > kSampled) {
      std::ranges::rotate(columns, columns.begin() + random.below(columns.size()));
      columns.resize(kSampled);
    }
    const double scale =
        static_cast<double>(unit.even_columns.size()) / static_cast<double>(columns.size());
    Tally tally;
    const double seconds = seconds_for([&] { tally = count(piece, stop); });
    return Cost{scale * seconds, scale * static_cast<double>(tally.placements)};
  }

 private:
  using Colours = std::array<Colour, 2>;

  Colour colour_of(const ColourUnit& unit, bool is_white) {
    Searches searches(unit, is_white, work_);
    const std::pair kind(unit.board.size, searches.closing_rows());
    return {std::move(searches), most_searches_.try_emplace(kind, kMostParts).first->second};
  }

  void count_in_batches(const ColourUnit& unit, Subtotals& subtotals) {
    work_.lists.shrink_to(0);
    Colours colours = {colour_of(unit, false), colour_of(unit, true)};
    const std::size_t lasting_lists = work_.lists.size();
    const std::size_t table_bytes_for_set =
        2 * unit.even_rows.size() * unit.odd_rows.size() * unit.odd_columns.size() * sizeof(Word);
    if (table_bytes_for_set > work_.settings.table_bytes) throw OutOfMemory();

    for (std::span<const LineSet> rest = unit.even_columns; !rest.empty();) {
      const auto columns = rest.first(
          std::min({rest.size(), kMostColumnSets, work_.settings.table_bytes / table_bytes_for_set,
                    colours[0].most_column_sets(), colours[1].most_column_sets()}));
      work_.lists.shrink_to(lasting_lists);
      const Status status = run_batch(unit, columns, colours);
      if (status == Status::running) {
        add_results(unit, take_first(rest, columns.size()), subtotals);
      } else if (status == Status::too_many) {
        refuse_overflow();
      } else {
        colours[status == Status::white_out_of_room ? 1 : 0].halve_load(columns.size());
      }
    }
  }

  Status run_batch(const ColourUnit& unit, std::span<const LineSet> columns, Colours& colours) {
    for (Colour& colour : colours) {
      if (!colour.searches.prepare(columns, colour.load(columns.size()))) {
        return colour.searches.if_full();
      }
    }
    const std::size_t tables_for_even_rows = unit.odd_rows.size() * columns.size();
    const std::size_t tables = unit.even_rows.size() * tables_for_even_rows;
    const std::size_t words = tables * unit.odd_columns.size();
    Word* const black = work_.tables.get();
    Word* const white = black + words;
    Join join = {.black = black,
                 .white = white,
                 .sums = work_.sums.get(),
                 .cells = static_cast<Word>(unit.odd_columns.size()),
                 .tables_for_even_rows = static_cast<Word>(tables_for_even_rows),
                 .most_in_cell = work_.settings.most_in_cell};
    std::ranges::transform(unit.even_rows, join.weighted, [&](const LineSet& rows) {
      const auto tied = std::ranges::equal_range(unit.odd_columns, rows.key, {}, &LineSet::key);
      return Weighted{static_cast<Word>(tied.begin() - unit.odd_columns.begin()),
                      static_cast<Word>(tied.end() - unit.odd_columns.begin())};
    });

    Stream& stream = work_.stream;
    stream.begin_batch();
    work_.lists.upload(stream);
    stream.zero(black, 2 * words);
    colours[0].searches.launch(black);
    colours[1].searches.launch(white);
    stream.launch(work_.join,
                  {(tables_for_even_rows + kWarps - 1) / kWarps, unit.even_rows.size(), 1}, join);
    stream.download(work_.sums_on_host.get(), join.sums, tables);
    return stream.end_batch();
  }

  void add_results(const ColourUnit& unit, std::span<const LineSet> columns,
                   Subtotals& subtotals) const {
    const Sums* sums = work_.sums_on_host.get();
    for (const LineSet& even_rows : unit.even_rows) {
      for (const LineSet& odd_rows : unit.odd_rows) {
        for (std::size_t i = 0; i < columns.size() && odd_rows.key <= even_rows.key; ++i) {
          add_sums(sums[i], even_rows, odd_rows, columns[i], subtotals);
        }
        sums += columns.size();
      }
    }
  }

  Workspace work_;
  std::map<std::pair<int, std::size_t>, std::size_t> most_searches_;  // By size and closing rows.
};

}  // namespace

std::unique_ptr<Counter> make_counter(std::shared_ptr<const Context> context,
                                      const Settings& settings) {
  return std::make_unique<PoolingCounter>(std::move(context), settings);
}

}  // namespace nqueens::kernel::cuda
