#pragma once

#include <string>
#include <variant>
#include <vector>

#include <nqueens/draw.hpp>
#include <nqueens/write.hpp>

#include "command.hpp"
#include "output.hpp"

namespace nqueens::cli {

// --format, with every text and picture format, and the common options.
std::vector<Option> board_output_options(const std::string& default_format);

// Sends boards where -o says, in the format that the options pick. Pictures mark the puzzle's
// queens and blocked squares. If the puzzle's size is past the format's limit, the constructor
// throws InputError, so make this before searching.
class BoardOutput {
 public:
  BoardOutput(const Arguments& arguments, const std::string& default_format, const Puzzle& puzzle);

  // Takes what the library's writers do.
  template <typename... Parts>
  void write(const Parts&... board) try {
    std::visit([&](auto& writer) { writer.write(board...); }, writer_);
  } catch (const TooManyBoards& error) {
    throw InputError(error.what() +
                     std::string("; choose some with --limit and --skip of 'nqueens list'"));
  }

  // Does some work that writes boards. If it is stopped, the last board is still whole.
  template <typename Work>
  auto during(const Work& work) try {
    return work();
  } catch (const Stopped&) {
    flush();
    throw;
  }

  [[nodiscard]] bool is_picture() const { return std::holds_alternative<PictureWriter>(writer_); }
  [[nodiscard]] bool shows_blocked() const { return format_ != "line" && format_ != "fen"; }
  // Throws InputError if so many boards will not fit in a picture.
  void require_room_for(std::uint64_t boards) const;

  // Says that the work is done, as for Output.
  void protect_result() { output_.protect_result(); }
  // Shows buffered text now, for when the next board may be long in coming.
  void flush();
  // With no boards, text formats say `None`.
  void finish();

 private:
  using Writer = std::variant<BoardWriter, PictureWriter>;

  Writer make_writer(int base, const Puzzle& puzzle);

  std::string format_;
  Output output_;
  Writer writer_;
};

}  // namespace nqueens::cli
