include(FetchContent)

# Uses the parent project's or the system's copy of a package, or else fetches the given commit.
function(nqueens_require package repository commit)
  if(NOT TARGET ${package}::${package})
    find_package(${package} QUIET)
  endif()
  if(TARGET ${package}::${package})
    return()
  endif()
  message(STATUS "${package} is not installed, so it will be fetched; scripts/setup installs it")
  # CMake 4 refuses projects that ask for a version before 3.5, as these releases do.
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  FetchContent_Declare(${package}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${commit})
  FetchContent_MakeAvailable(${package})
  # Our warnings are not for other people's headers.
  get_target_property(headers ${package} INTERFACE_INCLUDE_DIRECTORIES)
  foreach(target ${package} ${package}-header-only)
    if(TARGET ${target})
      set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${headers}")
    endif()
  endforeach()
endfunction()

nqueens_require(fmt fmtlib/fmt a33701196adfad74917046096bf5a2aa0ab0bb50) # 9.1.0
nqueens_require(nlohmann_json nlohmann/json bc889afb4c5bf1c0d8ee29ef35eaaf4c8bef8a5d) # 3.11.2
if(NQUEENS_BUILD_COMMAND)
  nqueens_require(CLI11 CLIUtils/CLI11 70f8072f9dd2292fd0b9f9e5f58e279f60483ed3) # 2.1.2
endif()
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
if(NQUEENS_OPENCL)
  find_path(NQUEENS_OPENCL_HEADERS CL/cl.h)
endif()
