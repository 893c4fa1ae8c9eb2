# The same runtime for WebAssembly, as one object that each exported game is linked with.
set(web_flags --target=wasm32-wasi -mcpu=mvp -std=c++20 -Oz -DNDEBUG -fignore-exceptions -ffp-contract=off
    -Wall -Wextra $<$<BOOL:${CMAKE_COMPILE_WARNING_AS_ERROR}>:-Werror>
    -I${PROJECT_SOURCE_DIR}/app -I${PROJECT_SOURCE_DIR}/games/include -isystem ${CMAKE_CURRENT_BINARY_DIR}
    -idirafter /usr/include) # for utfcpp and stb, which are only headers
list(JOIN web_flags "\n" web_flag_lines)
file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/web/compile_flags.txt CONTENT "${web_flag_lines}") # for the linter

# The host comes last, so that it starts after the runtime's globals and before the game's.
foreach(source ${portable_sources} ../sound/mixer.cpp web/png_decoder.cpp web/system.cpp web/host.cpp)
    cmake_path(GET source STEM name)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/web/${name}.o)
    add_custom_command(OUTPUT ${object} DEPENDS ${source} DEPFILE ${object}.d VERBATIM COMMAND_EXPAND_LISTS
        COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${LLVM_TOOLS_BINARY_DIR}/clang++ "${web_flags}" -MD -MF ${object}.d
            -c ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${object})
    list(APPEND web_objects ${object})
endforeach()

file(MAKE_DIRECTORY ${share_folder})
add_custom_command(OUTPUT ${share_folder}/web_runtime.o DEPENDS ${web_objects}
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/wasm-ld --relocatable ${web_objects} -o ${share_folder}/web_runtime.o)
add_custom_target(web_runtime DEPENDS ${share_folder}/web_runtime.o)
