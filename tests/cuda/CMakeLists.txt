if(NQUEENS_HAS_CUDA)
  find_package(Boost QUIET CONFIG COMPONENTS context)
endif()
if(NOT TARGET Boost::context)
  add_test(NAME Cuda.IsBuilt COMMAND echo "Skipped: it needs nvcc, and Boost.Context")
  set_tests_properties(Cuda.IsBuilt PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
  return()
endif()

add_library(emulated_driver SHARED emulator/driver.cpp emulator/kernels.cpp emulator/warp.cpp)
target_compile_features(emulated_driver PRIVATE cxx_std_20)
target_include_directories(emulated_driver PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_include_directories(emulated_driver SYSTEM PRIVATE "${cuda_headers}")
target_link_libraries(emulated_driver PRIVATE Boost::context)
# Sanitizers do not know of its fibers.
target_compile_options(emulated_driver PRIVATE
  -O2 -fno-sanitize=all -fno-strict-aliasing -Wno-unknown-pragmas)
set_target_properties(emulated_driver PROPERTIES
  OUTPUT_NAME cuda SOVERSION 1 CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/emulated")
nqueens_warn(emulated_driver)

add_executable(cuda_tests cuda_test.cpp)
target_link_libraries(cuda_tests PRIVATE emulated_driver)
nqueens_add_unit_tests(cuda_tests)
