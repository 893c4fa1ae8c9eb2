pkg_check_modules(cmark REQUIRED IMPORTED_TARGET GLOBAL libcmark-gfm)

add_library(course STATIC
    anchor.cpp course.cpp course_reader.cpp diff_rows.cpp exercise.cpp lesson.cpp lesson_link.cpp markdown.cpp
    markup.cpp patch.cpp search.cpp tokens.cpp)
target_link_libraries(course PUBLIC files PRIVATE editing PkgConfig::cmark tomlplusplus::tomlplusplus)
set_source_files_properties(anchor.cpp PROPERTIES COMPILE_OPTIONS "${options_for_dtl}")
