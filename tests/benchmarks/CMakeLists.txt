add_executable(cuaderno-benchmark
    export_benchmark.cpp grade_benchmark.cpp idle_host.cpp main.cpp memory_benchmark.cpp reload_benchmark.cpp)
target_compile_definitions(cuaderno-benchmark PRIVATE CUADERNO_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(cuaderno-benchmark PRIVATE runtime test_support Qt6::Concurrent)
set_target_properties(cuaderno-benchmark PROPERTIES ENABLE_EXPORTS ON)
