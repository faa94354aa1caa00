#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "ledger/format.hpp"

namespace nqueens::ledger {

// Where a record stands.
struct Place {
  const std::filesystem::path* file = nullptr;
  std::int64_t line = 0;

  [[nodiscard]] std::string text() const;
};

// The ledger files in some folders, which must all be of one problem.
class Folders {
 public:
  // Throws InputError for a folder that cannot be listed.
  explicit Folders(std::span<const std::filesystem::path> folders);

  // Those that hold files, each once.
  [[nodiscard]] const std::vector<std::filesystem::path>& in_use() const { return in_use_; }

  // Nothing if no file has a whole header.
  [[nodiscard]] const std::optional<run::Problem>& problem() const { return problem_; }

  // Throws InputError for damage, and for a file of another problem.
  void for_each_record(const std::stop_token& stop,
                       const std::function<void(const Record&, Place)>& visit) const;

 private:
  std::vector<std::filesystem::path> in_use_;
  std::vector<std::filesystem::path> files_;
  std::filesystem::path first_file_;
  std::optional<Header> header_;
  std::optional<run::Problem> problem_;
};

}  // namespace nqueens::ledger
