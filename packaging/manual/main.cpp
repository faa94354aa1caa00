// Writes the man page and the shells' completions during the build. It is not installed.
#include <cstdio>
#include <fstream>

#include "commands.hpp"
#include "manual.hpp"

namespace {

bool save(const char* path, const std::string& text) {
  std::ofstream file(path);
  if (file << text << std::flush) return true;
  std::perror(path);
  return false;
}

}  // namespace

int main(int argc, char** argv) {
  using namespace nqueens::cli;
  if (argc != 4) {
    std::fputs("usage: nqueens_manual MAN_PAGE BASH_COMPLETION ZSH_COMPLETION\n", stderr);
    return 2;
  }
  const std::vector<Command> commands = all_commands();
  const bool saved = save(argv[1], man_page(commands)) &&
                     save(argv[2], bash_completion(commands)) &&
                     save(argv[3], zsh_completion(commands));
  return saved ? 0 : 1;
}
