find_package(tl-expected REQUIRED GLOBAL)

add_library(files STATIC csv.cpp file_io.cpp file_kind.cpp file_watcher.cpp installation.cpp source_text.cpp)
target_link_libraries(files PUBLIC protocol Qt6::Core tl::expected)
