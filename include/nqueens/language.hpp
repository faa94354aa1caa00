#pragma once

#include <nqueens/names.hpp>

namespace nqueens {

/// For the calls that can explain themselves in more than one. Chinese is simplified, in UTF-8.
enum class Language { english, chinese };
template <>
inline constexpr std::array kNames<Language> = {"en", "zh"};

}  // namespace nqueens
