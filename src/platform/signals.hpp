#pragma once

#include <string_view>

// For the command alone: the library leaves signals to the program that calls it.
namespace nqueens::platform {

// From this call on, the signals that ask a program to end make it tidy up first.
void handle_signals();

// Names a half-written file for a signal or `end_now` to remove. There is room for two.
void remove_at_early_end(std::string_view path);
void forget_at_early_end(std::string_view path);

// While this is on, a signal only sets `was_interrupted`, so that work can be saved.
void defer_signals(bool defer);
bool was_interrupted();

// For a last step that would destroy a file if it were cut short. From here on signals are
// deferred, and `end_now` should not be called.
void finish_regardless();
bool is_finishing();

// Ends the program as a deferred signal would have.
void end_if_interrupted();

// Ends the program from any thread, whatever the others are doing.
[[noreturn]] void end_now(int exit_code);

}  // namespace nqueens::platform
