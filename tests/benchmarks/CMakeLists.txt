# The runtime as a library, for the peers to load a game against.
get_target_property(runtime_sources runtime SOURCES)
list(TRANSFORM runtime_sources PREPEND ${PROJECT_SOURCE_DIR}/app/runtime/)
list(FILTER runtime_sources INCLUDE REGEX /core/)
add_library(peer_runtime SHARED idle_host.cpp ${runtime_sources})
target_include_directories(peer_runtime SYSTEM PRIVATE $<TARGET_PROPERTY:runtime,INCLUDE_DIRECTORIES>)
target_link_libraries(peer_runtime PRIVATE stb)
set_target_properties(peer_runtime PROPERTIES AUTOMOC OFF)

add_executable(empty-window empty_window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)

add_executable(cuaderno-benchmark
    assist_benchmark.cpp edit_benchmark.cpp export_benchmark.cpp grade_benchmark.cpp inputs.cpp launch_benchmark.cpp main.cpp
    measure.cpp paint_benchmark.cpp peers.cpp rest_benchmark.cpp scrub_benchmark.cpp timed_window.cpp)
target_compile_definitions(cuaderno-benchmark PRIVATE
    CUADERNO_ROOT="${PROJECT_SOURCE_DIR}" CUADERNO_PEER_RUNTIME="$<TARGET_FILE:peer_runtime>")
target_link_libraries(cuaderno-benchmark PRIVATE test_support Qt6::Concurrent)
add_dependencies(cuaderno-benchmark empty-window peer_runtime)
