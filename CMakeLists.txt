cmake_minimum_required(VERSION 3.22)
project(nqueens VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Count, list, solve, check and draw N-Queens boards")

option(NQUEENS_BUILD_COMMAND "Build the nqueens command" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_INSTALL "Add the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_BUILD_TESTS "Build the tests, examples and benchmarks" OFF)
option(NQUEENS_OPENCL "Count on GPUs, if the OpenCL headers are installed" ON)
option(NQUEENS_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# These hold in this folder and below, so a parent project keeps its own.
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(NQUEENS_BUILD_TESTS)
  set(NQUEENS_BUILD_COMMAND ON)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/Unify.cmake)
include(cmake/Warnings.cmake)

add_subdirectory(src)
if(NQUEENS_BUILD_COMMAND)
  add_subdirectory(cli)
endif()
if(NQUEENS_INSTALL)
  add_subdirectory(packaging)
endif()

if(NQUEENS_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
