#pragma once

#include <string>
#include <string_view>

#include <nqueens/export.hpp>

namespace nqueens {

/// A number of boards. Q(29) is past 2^64.
__extension__ using Count = unsigned __int128;

/// `count` in decimal.
NQUEENS_API std::string to_string(Count count);

/// Reads a whole decimal number: `010` is ten, `1e6` is a million, and full-width digits are
/// digits. Throws InputError, quoting `text`, for anything else and on overflow.
NQUEENS_API Count parse_number(std::string_view text);

}  // namespace nqueens
