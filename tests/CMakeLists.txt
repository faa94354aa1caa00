find_package(GTest REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

get_filename_component(shared "${PROJECT_SOURCE_DIR}/../shared" ABSOLUTE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${sources})
target_include_directories(unit_tests PRIVATE "${PROJECT_SOURCE_DIR}/src" unit)
target_compile_definitions(unit_tests PRIVATE NQUEENS_SHARED="${shared}")
# The code under test is optimised; optimising the assertions would only slow the build.
target_compile_options(unit_tests PRIVATE -O0)
target_link_libraries(unit_tests PRIVATE nqueens_objects GTest::gmock GTest::gtest_main)
nqueens_unify(unit_tests)
nqueens_warn(unit_tests)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS unit TIMEOUT 600)

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
  get_filename_component(name "${script}" NAME_WE)
  add_test(NAME cli.${name} COMMAND Python3::Interpreter -B -m unittest -v ${name}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/cli")
  set_tests_properties(cli.${name} PROPERTIES LABELS cli TIMEOUT 600
    ENVIRONMENT "NQUEENS=$<TARGET_FILE:nqueens_command>"
    SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
endforeach()

add_executable(units "${PROJECT_SOURCE_DIR}/bench/units.cpp")
target_include_directories(units PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(units PRIVATE nqueens_objects)
set_target_properties(units PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
nqueens_warn(units)

# With -fsanitize=fuzzer-no-link in the flags, each fuzz target is built, and replays its corpus.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  file(GLOB fuzzers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/fuzz/*.cpp")
  foreach(source IN LISTS fuzzers)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(fuzz_${name} "${source}")
    target_include_directories(fuzz_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(fuzz_${name} PRIVATE nqueens_objects -fsanitize=fuzzer)
    nqueens_warn(fuzz_${name})
    add_test(NAME fuzz.${name} COMMAND fuzz_${name} -runs=0 "${PROJECT_SOURCE_DIR}/fuzz/corpus/${name}")
  endforeach()
endif()
