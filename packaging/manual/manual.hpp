#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"

// Made from the data that the parser and --help use, so none of them can drift from the others.

namespace nqueens::cli {

std::string man_page(const std::vector<Command>& commands);
std::string bash_completion(const std::vector<Command>& commands);
std::string zsh_completion(const std::vector<Command>& commands);

inline std::string join(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

}  // namespace nqueens::cli
