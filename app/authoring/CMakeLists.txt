add_library(authoring STATIC course_check.cpp figure_painter.cpp)
target_link_libraries(authoring PUBLIC course render session PRIVATE explain Qt6::Svg)
