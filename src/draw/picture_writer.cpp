
#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

#include <nqueens/check.hpp>
#include <nqueens/draw.hpp>
#include <nqueens/write.hpp>

#include "board/formatted.hpp"
#include "board/order.hpp"
#include "board/validate.hpp"
#include "draw/png.hpp"
#include "draw/pretty.hpp"
#include "draw/sheet.hpp"
#include "draw/svg.hpp"

namespace nqueens {

class PictureWriter::State {
 public:
  State(Sink sink, const Puzzle& puzzle, const DrawOptions& options)
      : sink_(std::move(sink)), options_(options), puzzle_(in_reading_order(puzzle)) {
    validate(puzzle_);
    validate_base(options.base);
    require_drawable(puzzle_.size);
  }

  void write(const Solution& solution) {
    require_drawable(solution.size());
    // With no fault to mark, a density plot can do without a list of the queens.
    if (!is_pretty() && solution.size() > draw::kMaxSquaresSize && is_right(solution)) {
      require_room(solution.size());
      tiles_.push_back({solution.size(), draw::Density(solution, puzzle_)});
      return;
    }
    Board board{solution.size()};
    for (int row = 0; row < board.size; ++row) board.queens.push_back({row, solution[row]});
    write(board);
  }

  void write(const Board& board, std::span<const Square> blocked = {}) {
    validate(board);
    require_drawable(board.size);
    const Puzzle& puzzle = blocked.empty() ? puzzle_ : puzzle_with(board.size, blocked);
    if (is_pretty()) {
      if (std::exchange(has_printed_, true)) text_ << "\n";
      draw::write_pretty(draw::scene_of(board, puzzle), options_, text_);
      own_puzzles_.clear();
    } else {
      require_room(board.size);
      tiles_.push_back(draw::tile_of(draw::scene_of(board, puzzle)));
    }
  }

  void require_room_for(std::uint64_t boards, std::optional<int> size = {}) const {
    const int largest = std::max(largest_, size.value_or(puzzle_.size));
    const std::uint64_t capacity = draw::sheet_capacity(largest);
    if (is_pretty() || (boards <= capacity && tiles_.size() + boards <= capacity)) return;
    throw TooManyBoards(
        formatted("one picture holds at most {} boards of N = {}", capacity, largest));
  }

  void flush() { text_.flush(); }

  void finish() {
    switch (options_.format) {
      case PictureFormat::pretty:
        if (!has_printed_) text_ << "None\n";
        return flush();
      case PictureFormat::svg:
        return draw::write_svg(picture(), sink_);
      case PictureFormat::png:
#ifdef __EMSCRIPTEN__
        throw InputError("the build for browsers cannot write png");
#else
        return draw::write_png(picture(), sink_);
#endif
    }
  }

 private:
  [[nodiscard]] bool is_pretty() const { return options_.format == PictureFormat::pretty; }

  [[nodiscard]] bool is_right(const Solution& solution) const {
    const Puzzle empty{solution.size()};
    return find_faults(solution, puzzle_.is_empty() ? empty : puzzle_, {.most_faults = 1}).empty();
  }

  void require_drawable(int size) const {
    validate(Board{size});
    if (!puzzle_.is_empty() && size != puzzle_.size) {
      throw InputError(
          formatted("the board has N = {}, but the puzzle has N = {}", size, puzzle_.size));
    }
    if (is_pretty() && size > kMaxGridSize) {
      throw InputError(formatted("N = {} is past the limit of {} for pretty; svg and png have none",
                                 size, kMaxGridSize));
    }
  }

  void require_room(int size) {
    require_room_for(1, size);
    largest_ = std::max(largest_, size);
  }

  const Puzzle& puzzle_with(int size, std::span<const Square> blocked) {
    Puzzle puzzle = {size, puzzle_.queens, puzzle_.blocked};
    puzzle.blocked.insert(puzzle.blocked.end(), blocked.begin(), blocked.end());
    validate(puzzle);
    return own_puzzles_.emplace_back(in_reading_order(std::move(puzzle)));
  }

  [[nodiscard]] draw::Picture picture() const {
    if (tiles_.size() > 1) return draw::contact_sheet(tiles_);
    if (tiles_.size() == 1) return draw::portrait(tiles_.front(), options_.base);
    const Board given{puzzle_.size, puzzle_.queens};
    return draw::portrait(draw::tile_of(draw::scene_of(given, puzzle_)), options_.base, "None");
  }

  Sink sink_;
  DrawOptions options_;
  Puzzle puzzle_;
  formats::TextBuffer text_{sink_};
  bool has_printed_ = false;
  std::deque<Puzzle> own_puzzles_;  // Of boards with blocked squares. Tiles point into them.
  std::vector<draw::Tile> tiles_;
  int largest_ = 0;
};

PictureWriter::PictureWriter(Sink sink, const Puzzle& puzzle, const DrawOptions& options)
    : state_(std::make_unique<State>(std::move(sink), puzzle, options)) {}

PictureWriter::~PictureWriter() = default;

void PictureWriter::write(Columns columns) {
  state_->write(Solution({columns.begin(), columns.end()}));
}

void PictureWriter::write(const Solution& solution) { state_->write(solution); }

void PictureWriter::write(const Board& board, std::span<const Square> blocked) {
  state_->write(board, blocked);
}

void PictureWriter::require_room_for(std::uint64_t boards) const {
  state_->require_room_for(boards);
}

void PictureWriter::flush() { state_->flush(); }

void PictureWriter::finish() { state_->finish(); }

}  // namespace nqueens
