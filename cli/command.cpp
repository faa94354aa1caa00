#include "command.hpp"

#include <map>

namespace nqueens::cli {
namespace {

std::map<int, Command (*)()>& registry() {
  static std::map<int, Command (*)()> by_position;
  return by_position;
}

}  // namespace

Registration::Registration(int position, Command (*describe)()) noexcept {
  registry().emplace(position, describe);
}

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const auto& [position, describe] : registry()) commands.push_back(describe());
  return commands;
}

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace nqueens::cli
