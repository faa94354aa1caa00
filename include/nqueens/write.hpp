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

/// Writes boards as text, in bounded memory. `grid`, `compact` and `json` take boards up to
/// N = 10,000; past that, or for a board that the format cannot hold, `write` throws InputError.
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
