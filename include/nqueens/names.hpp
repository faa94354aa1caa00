#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nqueens/error.hpp>

// The names that the command, Python and the playground give to formats and other choices.

namespace nqueens {

/// In the order of the values. Each enumeration that has names defines this beside itself.
template <typename Enum>
inline constexpr auto kNames = nullptr;

template <typename Enum>
std::string_view name_of(Enum value) {
  return kNames<Enum>.at(static_cast<std::size_t>(value));
}

template <typename... Enums>
std::vector<std::string> names_of() {
  std::vector<std::string> names;
  (names.insert(names.end(), kNames<Enums>.begin(), kNames<Enums>.end()), ...);
  return names;
}

template <typename Enum>
std::optional<Enum> find_named(std::string_view name) {
  for (std::size_t value = 0; value < kNames<Enum>.size(); ++value) {
    if (name == kNames<Enum>[value]) return static_cast<Enum>(value);
  }
  return std::nullopt;
}

/// The same, or an InputError that lists the names and calls the choice `what`.
template <typename Enum>
Enum value_named(std::string_view name, std::string_view what) {
  if (const std::optional<Enum> value = find_named<Enum>(name)) return *value;
  std::string names;
  for (const char* known : kNames<Enum>) names.append(names.empty() ? "" : ", ").append(known);
  throw InputError(std::string(what) + " must be one of " + names);
}

}  // namespace nqueens
