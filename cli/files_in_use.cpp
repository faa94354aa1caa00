#include "files_in_use.hpp"

#include <vector>

#include <nqueens/error.hpp>

#include "board/quote.hpp"
#include "platform/file.hpp"

namespace nqueens::cli {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> inputs;
std::vector<fs::path> outputs;

// A terminal or /dev/null may well be both.
void require_apart(const fs::path& input, const fs::path& output) {
  const fs::path& named = output.empty() ? input : output;
  std::error_code unknown;
  if (!fs::is_regular_file(named, unknown)) return;
  const bool is_same = output.empty()  ? platform::File::standard_output().is_named(input)
                       : input.empty() ? platform::File::standard_input().is_named(output)
                                       : fs::equivalent(input, output, unknown);
  if (!is_same) return;
  throw InputError(printable(named.string()) + " is an input, so the output needs another file");
}

}  // namespace

void note_input(const fs::path& path) {
  for (const fs::path& output : outputs) require_apart(path, output);
  inputs.push_back(path);
}

void note_output(const fs::path& path) {
  for (const fs::path& input : inputs) require_apart(input, path);
  outputs.push_back(path);
}

}  // namespace nqueens::cli
