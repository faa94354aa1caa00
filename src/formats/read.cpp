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
  std::optional<formats::Draft> draft = state_->next_board();
  if (!draft) return std::nullopt;
  Reading reading = {.board = Board{draft->size, std::move(draft->queens)},
                     .spelling = std::move(draft->spelling),
                     .line = draft->start.line};
  if (!draft->columns.empty()) reading.board = Solution(std::move(draft->columns));
  return reading;
}

Puzzle parse_puzzle(Source source, std::string name, const ReadOptions& options) {
  return formats::Parser(std::move(source), std::move(name), options, true).whole_puzzle();
}

}  // namespace nqueens
