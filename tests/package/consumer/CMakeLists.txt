cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(nqueens GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(nqueens)

  get_directory_property(options COMPILE_OPTIONS)
  get_target_property(inherited nqueens::nqueens INTERFACE_COMPILE_OPTIONS)
  foreach(name options inherited BUILD_TESTING CMAKE_BUILD_TYPE CMAKE_CXX_FLAGS
          CMAKE_POSITION_INDEPENDENT_CODE CPACK_GENERATOR CMAKE_INSTALL_LIBDIR)
    if(${name})
      message(FATAL_ERROR "The subproject set ${name} to ${${name}}")
    endif()
  endforeach()
  get_directory_property(folders DIRECTORY "${nqueens_SOURCE_DIR}" SUBDIRECTORIES)
  if(NOT folders STREQUAL "${nqueens_SOURCE_DIR}/src")
    message(FATAL_ERROR "The subproject builds more than the library: ${folders}")
  endif()

  # Only to make this test quicker.
  target_precompile_headers(nqueens_objects PRIVATE <algorithm> <chrono> <filesystem> <fmt/core.h>
    <functional> <map> <memory> <mutex> <optional> <span> <stop_token> <thread> <variant> <vector>)
else()
  find_package(nqueens 1 REQUIRED)
endif()

# A parent project may give its own program this name.
add_executable(nqueens main.cpp)
target_link_libraries(nqueens PRIVATE nqueens::nqueens)
add_executable(tour ../../../examples/library/tour.cpp)
target_link_libraries(tour PRIVATE nqueens::nqueens)
