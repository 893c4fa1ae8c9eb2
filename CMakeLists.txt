cmake_minimum_required(VERSION 3.25)
project(Cuaderno VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# What the application reads at run time, where app/files/installation.cpp looks for it.
set(share_folder ${PROJECT_BINARY_DIR}/share/cuaderno)
add_compile_options(-Wall -Wextra -Wpedantic)

find_package(PkgConfig REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui Multimedia Svg Widgets LinguistTools Test)
find_package(LLVM 19.1 REQUIRED CONFIG)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)

option(CUADERNO_FUZZ "Link the fuzzers with libFuzzer" OFF)
option(CUADERNO_ASAN "Use AddressSanitizer in every program but the runners" OFF)
if(CUADERNO_ASAN)
    set(asan -fsanitize=address)
endif()

add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
