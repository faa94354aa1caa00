#include <exception>
#include <new>

#include <nqueens/error.hpp>

#include "commands.hpp"
#include "messages.hpp"
#include "output.hpp"
#include "parser.hpp"
#include "platform/environment.hpp"
#include "platform/file.hpp"
#include "platform/signals.hpp"
#include "puzzle_input.hpp"
#include "watchdog.hpp"

namespace nqueens::cli {
namespace {

Exit dispatch(int argc, char** argv) {
  const std::vector<Command> commands = all_commands();
  const Request request = parse_command_line(commands, platform::command_line(argc, argv));
  if (request.command == nullptr) {
    Output(request.arguments).write(request.text);
    return Exit::done;
  }
  const Watchdog watchdog(request.arguments);
  try {
    return request.command->run(request.arguments);
  } catch (const ParseError& error) {
    throw InputError(error.what() + hint_for(error.setting(), *request.command));
  }
}

Exit fail(Exit code, std::string_view message) {
  tell(message);
  return code;
}

Exit run(int argc, char** argv) {
  try {
    return dispatch(argc, argv);
  } catch (const InputError& error) {
    return fail(Exit::bad_input, error.what());
  } catch (const Stopped&) {
    if (!platform::was_interrupted()) tell_time_is_up();
    return Exit::no_answer_yet;
  } catch (const std::bad_alloc&) {
    return fail(Exit::system_failure, "out of memory");
  } catch (const std::exception& error) {
    return fail(Exit::system_failure, error.what());
  }
}

}  // namespace
}  // namespace nqueens::cli

int main(int argc, char** argv) {
  nqueens::platform::occupy_standard_streams();
  nqueens::platform::handle_signals();
  const nqueens::cli::Exit code = nqueens::cli::run(argc, argv);
  nqueens::platform::end_if_interrupted();
  return static_cast<int>(code);
}
