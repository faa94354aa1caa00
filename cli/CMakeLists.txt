file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

add_executable(nqueens_command ${sources})
target_include_directories(nqueens_command PRIVATE .)
# Linking the objects lets the binary be copied to a cluster on its own.
target_link_libraries(nqueens_command PRIVATE nqueens_objects CLI11::CLI11)
set_target_properties(nqueens_command PROPERTIES
  OUTPUT_NAME nqueens RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
nqueens_warn(nqueens_command)
