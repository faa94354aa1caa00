#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nqueens/names.hpp>
#include <nqueens/number.hpp>

namespace nqueens::cli {

// Reads a number within limits, or throws an InputError that starts with `what`.
Count number_within(std::string_view what, std::string_view text, Count least, Count most);

// A board's size, from 0 to kMaxSize.
int parse_size(std::string_view text);

// What the user typed after a command's name. Options are named with their dashes.
struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>> options;

  [[nodiscard]] bool has(const std::string& name) const { return options.contains(name); }
  [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> all(const std::string& name) const;
  [[nodiscard]] std::optional<std::filesystem::path> path(const std::string& name) const;
  [[nodiscard]] std::vector<std::filesystem::path> operand_paths() const;
  // A time above 0, which may have a fraction.
  [[nodiscard]] std::optional<double> seconds(const std::string& name) const;

  template <typename Enum>
  [[nodiscard]] std::optional<Enum> choice(const std::string& name) const {
    return find_named<Enum>(text(name).value_or(""));
  }

  template <typename Number>
  [[nodiscard]] std::optional<Number> number(const std::string& name, Number least,
                                             Number most) const {
    if (!has(name)) return std::nullopt;
    return static_cast<Number>(number_within(name, *text(name), least, most));
  }
};

// The operand N, if it was given.
std::optional<int> size_operand(const Arguments& arguments);

}  // namespace nqueens::cli
