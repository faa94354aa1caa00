# A toolchain file for Debian's MinGW-w64. Its `posix` variant is the one with std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

# Without futexes, libstdc++ 12's own semaphore can miss a wake-up, and ~stop_callback then hangs.
# This changes a layout, so all code that shares a stop token must be built with it.
add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE=1)
