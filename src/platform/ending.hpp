#pragma once

// What signals.cpp and each system's ending.cpp need of each other. All may run in a handler.
namespace nqueens::platform {

// Ends the program, or returns if signals are deferred.
void on_signal(int signal);

void remove_file(const char* path);
// As if the signal had not been handled.
[[noreturn]] void die_by(int signal);

}  // namespace nqueens::platform
