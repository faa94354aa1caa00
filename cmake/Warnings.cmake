# Warnings are private to our targets, so that a parent project inherits no flags.
function(nqueens_warn target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    # Options structs have defaults, so naming only some fields is the intended use.
    -Wno-missing-field-initializers
    # g++ 12 reports overlaps in std::string that cannot happen (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # It also takes the sources in a unity build for headers.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    # clang 19 blames the caller for a deprecated call inside libstdc++ 12's std::stable_sort.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
    # With a 32-bit size_t every 64-bit index is narrowed, though what it indexes fits in memory.
    $<$<PLATFORM_ID:Emscripten>:-Wno-shorten-64-to-32>
    $<$<BOOL:${NQUEENS_WERROR}>:-Werror>)
endfunction()
