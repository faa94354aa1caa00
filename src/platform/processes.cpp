#include "platform/processes.hpp"

#include <fstream>
#include <sstream>

#include "board/formatted.hpp"

namespace nqueens::platform {
namespace {

std::string process_file(const std::string& id, std::string_view name) {
  std::ostringstream text;
  if (!id.empty()) text << std::ifstream(formatted("/proc/{}/{}", id, name)).rdbuf();
  return text.str();
}

}  // namespace

// The line is "ID (NAME) STATE PARENT GROUP SESSION TERMINAL ...", and the name may hold anything.
std::optional<Process> find_process(const std::string& id) {
  const std::string line = process_file(id, "stat");
  std::istringstream fields(line.substr(line.rfind(')') + 1));
  Process process = {.id = line.substr(0, line.find(' ')), .parent = ""};
  std::string skipped;
  std::string terminal;
  if (!(fields >> skipped >> process.parent >> skipped >> skipped >> terminal)) return std::nullopt;
  process.has_terminal = terminal != "0";
  return process;
}

std::string command_line_of(const std::string& id) { return process_file(id, "cmdline"); }

std::string control_groups_of(const std::string& id) { return process_file(id, "cgroup"); }

bool started_with_variable(const std::string& id, std::string_view name) {
  const std::string variables = '\0' + process_file(id, "environ");
  return variables.find('\0' + std::string(name) + '=') != std::string::npos;
}

}  // namespace nqueens::platform
