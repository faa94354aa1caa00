
#include <utility>

#include <nqueens/error.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"

namespace nqueens {

ParseError::ParseError(std::string_view name, std::int64_t line, std::int64_t column,
                       std::string reason, std::string_view setting)
    : InputError(formatted("{}, line {}, column {}: {}", printable(name), line, column, reason)),
      line_(line),
      column_(column),
      reason_(std::move(reason)),
      setting_(setting) {}

}  // namespace nqueens
