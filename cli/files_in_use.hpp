#pragma once

#include <filesystem>

// Keeps a command from writing over what it reads, whatever names or links reach the file. Inputs
// and outputs are noted as they are opened, in either order, and the second of such a pair throws
// InputError. An empty path is the standard stream.
namespace nqueens::cli {

void note_input(const std::filesystem::path& path);
void note_output(const std::filesystem::path& path);

}  // namespace nqueens::cli
