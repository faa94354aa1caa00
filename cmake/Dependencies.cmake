include(FetchContent)

# Uses the system's copy of a package, or else fetches the given commit.
macro(nqueens_require package version repository commit)
  find_package(${package} ${version} QUIET)
  if(NOT ${package}_FOUND)
    message(STATUS "${package} is not installed, so it will be fetched; scripts/setup installs it")
    FetchContent_Declare(${package}
      GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${commit})
    FetchContent_MakeAvailable(${package})
  endif()
endmacro()

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
nqueens_require(fmt "" fmtlib/fmt a33701196adfad74917046096bf5a2aa0ab0bb50)
nqueens_require(CLI11 "" CLIUtils/CLI11 70f8072f9dd2292fd0b9f9e5f58e279f60483ed3)
nqueens_require(nlohmann_json 3 nlohmann/json bc889afb4c5bf1c0d8ee29ef35eaaf4c8bef8a5d)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_path(NQUEENS_OPENCL_HEADERS CL/cl.h)
