#pragma once

#include <string>
#include <string_view>

#include <nqueens/language.hpp>

namespace nqueens::formats {

// One of the board reader's messages, in `language`. Any other text comes back as it is.
std::string translated(std::string_view message, Language language);

}  // namespace nqueens::formats
