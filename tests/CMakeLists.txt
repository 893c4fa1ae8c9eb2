set(CMAKE_AUTOMOC ON)
# Tests spend their time in the compiler and the game, not in their own code.
add_compile_options(-O0 ${asan})
add_link_options(${asan})

add_library(test_support STATIC
    support/classroom.cpp support/command.cpp support/environment.cpp support/play.cpp support/processes.cpp
    support/window.cpp)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE CUADERNO_ROOT="${PROJECT_SOURCE_DIR}"
    PUBLIC CUADERNO_ASAN=$<BOOL:${CUADERNO_ASAN}>)
target_link_libraries(test_support PUBLIC explain sandbox site ui Qt6::Test)
add_dependencies(test_support cuaderno)

# A test for each file named *_test.cpp. Those of the window get a display of their own.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source ${test_sources})
    cmake_path(GET source STEM name)
    cmake_path(GET source PARENT_PATH folder)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    if(folder MATCHES "^(ui|endurance)$")
        add_test(NAME ${folder}/${name}
            COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1366x768x24" $<TARGET_FILE:${name}>)
        set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb RESOURCE_LOCK display)
    else()
        add_test(NAME ${folder}/${name} COMMAND ${name})
        set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endif()
endforeach()
target_link_libraries(doctor_test PRIVATE PkgConfig::seccomp)
target_link_libraries(confinement_test PRIVATE PkgConfig::seccomp)
find_package(tomlplusplus REQUIRED)
target_link_libraries(explanation_test PRIVATE tomlplusplus::tomlplusplus)
target_link_libraries(grade_test PRIVATE QuaZip::QuaZip)
target_link_libraries(limits_test PRIVATE QuaZip::QuaZip)

add_test(NAME site/browser_test COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/site/browser_test.mjs)
set_tests_properties(site/browser_test PROPERTIES COST 100
    ENVIRONMENT "CUADERNO=$<TARGET_FILE:cuaderno>;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache")

add_library(compiler_options OBJECT endurance/compiler_options.cpp)
if(CUADERNO_ASAN)
    target_link_libraries(cuaderno-compiler PRIVATE compiler_options)
else()
    add_subdirectory(benchmarks)
    add_subdirectory(fuzz)
endif()

# The games also build with an ordinary compiler, which gives the linter their flags.
file(GLOB game_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/*/*.cpp support/small_course/*/*.cpp
    benchmarks/programs/*.cpp)
add_library(games OBJECT ${game_sources})
set_target_properties(games PROPERTIES AUTOMOC OFF)
target_include_directories(games PRIVATE ${PROJECT_SOURCE_DIR}/games/include)
target_compile_options(games PRIVATE -Wno-narrowing) # as in the workbook: Punto{x, y} may take two ints
