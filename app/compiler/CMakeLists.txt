add_executable(cuaderno-compiler
    assistance.cpp back_end.cpp classic_headers.cpp classic_pass.cpp code_cache.cpp completion.cpp confined_child.cpp
    debug_info.cpp diagnostic_collector.cpp generator.cpp header_cache.cpp huge_pages.cpp job.cpp linker.cpp live_ast.cpp
    main.cpp object_reader.cpp old_habits.cpp outline.cpp own_names.cpp preamble.cpp raw_tokens.cpp separation.cpp
    strict_bounds.cpp symbols.cpp toolchain.cpp type_table.cpp web_build.cpp worker.cpp worker_pool.cpp)
file(GLOB classic_headers CONFIGURE_DEPENDS ../classic/include/*.h)
embed_text(cuaderno-compiler ${classic_headers}
    ${PROJECT_SOURCE_DIR}/games/include/juego.h ${PROJECT_SOURCE_DIR}/games/include/comprobar.h
    ${PROJECT_SOURCE_DIR}/games/.clang-format warm_up.cpp.in warm_up.h.in)
target_compile_definitions(cuaderno-compiler PRIVATE CUADERNO_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang")
target_include_directories(cuaderno-compiler SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
# The time of these goes into Clang's own library, and its headers are slow to optimise.
set_source_files_properties(assistance.cpp back_end.cpp completion.cpp header_cache.cpp live_ast.cpp own_names.cpp
    symbols.cpp toolchain.cpp web_build.cpp PROPERTIES COMPILE_OPTIONS -O0)

find_library(clang_library clang-cpp PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)
target_link_libraries(cuaderno-compiler PRIVATE protocol sandbox ${clang_library} LLVM)
