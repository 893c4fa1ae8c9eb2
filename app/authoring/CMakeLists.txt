add_library(authoring STATIC content_cache.cpp course_check.cpp course_files.cpp exercise_check.cpp figure_painter.cpp)
target_link_libraries(authoring PUBLIC course exercises render session PRIVATE explain Qt6::Concurrent Qt6::Svg)

file(GLOB_RECURSE new_course CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} new_course/*)
qt_add_resources(authoring new_course PREFIX / FILES ${new_course})
