file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
add_executable(nqueens_engine ${sources})
target_include_directories(nqueens_engine PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(nqueens_engine PRIVATE nqueens_objects)
set_target_properties(nqueens_engine PROPERTIES OUTPUT_NAME library)
nqueens_unify(nqueens_engine)
nqueens_warn(nqueens_engine)
target_link_options(nqueens_engine PRIVATE
  # A higher level needs a newer wasm-opt than conda-forge has.
  -O1 --no-entry -sASSERTIONS=0 -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker
  -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sINCOMING_MODULE_JS_API=instantiateWasm
  -lembind -sDYNAMIC_EXECUTION=0)
