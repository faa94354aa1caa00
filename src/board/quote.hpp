#pragma once

#include <string>
#include <string_view>

namespace nqueens {

// A user's text in quotes for a message: cut if long, with control characters escaped.
std::string quote(std::string_view text);

}  // namespace nqueens
