#pragma once

// For the command alone: the library leaves signals to the program that calls it.
namespace nqueens::platform {

// From this call on, SIGINT, SIGTERM and SIGHUP tidy up before they end the program.
void handle_signals();

// Names a half-written file for a signal to remove, or none. The text must outlive its use here.
void remove_on_signal(const char* path);

// While this is on, a signal only sets `was_interrupted`, so that work can be saved.
void defer_signals(bool defer);
bool was_interrupted();

// Ends the program as a deferred signal would have.
void end_if_interrupted();

}  // namespace nqueens::platform
