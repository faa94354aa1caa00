#pragma once

#include <memory>

#include <nqueens/board.hpp>
#include <nqueens/export.hpp>
#include <nqueens/stream.hpp>

namespace nqueens {

enum class Format {
  grid,     ///< `. Q . .`, with an empty line between boards.
  compact,  ///< `.Q..`, with an empty line between boards.
  line,     ///< `2 4 1 3`, one board a line.
  json,     ///< An array of boards, each an array of row strings.
  fen,      ///< `1Q2/3Q/Q3/2Q1`, one board a line.
};

struct WriteOptions {
  Format format = Format::grid;
  int base = 1;  ///< The number that `line` gives the first column: 0 or 1.
};

/// The largest N for the formats that spell out every square: `grid`, `compact` and `json`.
inline constexpr int kMaxGridSize = 10'000;

/// Throws InputError, naming the limit, if `format` cannot hold a board of this size.
NQUEENS_API void require_writable(Format format, int size);

/// Writes boards as text, in bounded memory. `write` throws InputError for a board past the
/// format's limit, a queen off the board, or a `line` without exactly one queen in each row.
class NQUEENS_API BoardWriter {
 public:
  explicit BoardWriter(Sink sink, const WriteOptions& options = {});
  ~BoardWriter();

  void write(Columns columns);
  void write(const Solution& solution);
  void write(const Board& board);

  /// Hands what is buffered to the sink.
  void flush();
  /// Ends the text and flushes. With no boards, the text is `None`, or `[]` as `json`.
  void finish();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace nqueens
