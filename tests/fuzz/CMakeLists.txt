# Every build compiles the fuzzers, so that they keep up. Only the `fuzz` preset links them.
add_library(fuzz_harness OBJECT harness.cpp)
target_compile_definitions(fuzz_harness PRIVATE CUADERNO_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_harness PUBLIC course explain render session workspace)

foreach(input chapters frames hand_ins recordings)
    if(CUADERNO_FUZZ)
        add_executable(fuzz_${input} ${input}.cpp)
        target_link_options(fuzz_${input} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${input} OBJECT ${input}.cpp)
    endif()
    target_link_libraries(fuzz_${input} PRIVATE fuzz_harness)
endforeach()
