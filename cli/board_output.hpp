#pragma once

#include <memory>
#include <string>
#include <vector>

#include <nqueens/board.hpp>

#include "command.hpp"

namespace nqueens::cli {

// --format, with every text and picture format, and the common options.
std::vector<Option> board_output_options(const std::string& default_format);

// Sends boards where -o says, in the format that the options pick. Pictures mark the puzzle's
// queens and blocked squares. If the puzzle's size is past the format's limit, the constructor
// throws InputError, so make this before searching. The puzzle must outlive it.
class BoardOutput {
 public:
  BoardOutput(const Arguments& arguments, const std::string& default_format, const Puzzle& puzzle);
  ~BoardOutput();

  void write(Columns columns);
  void write(const Solution& solution);
  void write(const Board& board, std::span<const Square> blocked = {});

  [[nodiscard]] bool is_picture() const;
  [[nodiscard]] bool shows_blocked() const;
  // Throws InputError if so many boards will not fit in a picture.
  void require_room_for(std::uint64_t boards) const;

  // Says that the work is done, as for Output.
  void protect_result();
  // Shows buffered text now, for when the next board may be long in coming.
  void flush();
  // With no boards, text formats say `None`.
  void finish();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace nqueens::cli
