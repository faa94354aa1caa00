#include "platform/libraries.hpp"

#include <dlfcn.h>

namespace nqueens::platform {

void* open_opencl_library() { return ::dlopen("libOpenCL.so.1", RTLD_NOW); }

void* open_cuda_library() { return ::dlopen("libcuda.so.1", RTLD_NOW); }

void* find_function(void* library, const char* name) { return ::dlsym(library, name); }

}  // namespace nqueens::platform
