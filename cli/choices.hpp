#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

namespace nqueens::cli {

// The values of an option, and what each means to the library.
template <typename Value>
class Choices {
 public:
  using Choice = std::pair<std::string, Value>;

  Choices(std::initializer_list<Choice> choices) : choices_(choices) {}

  [[nodiscard]] std::vector<std::string> names() const {
    std::vector<std::string> names;
    names.reserve(choices_.size());
    for (const Choice& choice : choices_) names.push_back(choice.first);
    return names;
  }

  // The parser lets no other name through.
  Value operator[](const std::string& name) const {
    return std::ranges::find(choices_, name, &Choice::first)->second;
  }

 private:
  std::vector<Choice> choices_;
};

}  // namespace nqueens::cli
