#include <nqueens/read.hpp>

#include "formats/parser.hpp"

namespace nqueens {

class BoardReader::State : public formats::Parser {
 public:
  using Parser::Parser;
};

BoardReader::BoardReader(Source source, std::string name, const ReadOptions& options)
    : state_(std::make_unique<State>(std::move(source), std::move(name), options, false)) {}
BoardReader::~BoardReader() = default;

std::optional<Reading> BoardReader::next() {
  std::optional<formats::ParsedBoard> board = state_->next_board();
  if (!board) return std::nullopt;
  Reading reading = {.board = Board{board->size, std::move(board->queens)},
                     .spelling = std::move(board->spelling),
                     .line = board->start.line};
  if (!board->columns.empty()) reading.board = Solution(std::move(board->columns));
  return reading;
}

Puzzle parse_puzzle(Source source, std::string name, const ReadOptions& options) {
  return formats::Parser(std::move(source), std::move(name), options, true).whole_puzzle();
}

}  // namespace nqueens
