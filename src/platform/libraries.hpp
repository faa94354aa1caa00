#pragma once

namespace nqueens::platform {

// The system's OpenCL loader, or null if there is none. It is never closed, because drivers leave
// threads running in it.
void* open_opencl_library();

// Null if the library has no such function.
void* find_function(void* library, const char* name);

}  // namespace nqueens::platform
