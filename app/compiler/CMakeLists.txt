add_executable(cuaderno-compiler
    compile.cpp confined_child.cpp diagnostic_collector.cpp header_cache.cpp line_table.cpp main.cpp
    preamble.cpp strict_bounds.cpp toolchain.cpp worker.cpp)
embed_text(cuaderno-compiler ${PROJECT_SOURCE_DIR}/games/include/juego.h warm_up.cpp.in)
target_compile_definitions(cuaderno-compiler PRIVATE CUADERNO_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang")
target_include_directories(cuaderno-compiler SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
# The time goes into Clang's own library, and its headers are slow to optimise.
target_compile_options(cuaderno-compiler PRIVATE -O0)

find_library(clang_library clang-cpp PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)
target_link_libraries(cuaderno-compiler PRIVATE protocol sandbox ${clang_library} LLVM)
