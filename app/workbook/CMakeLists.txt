add_library(workbook STATIC
    background_command.cpp comparison.cpp course_preview.cpp game_notice.cpp practice.cpp stroboscope.cpp trace_csv.cpp
    workbook.cpp)
target_link_libraries(workbook PUBLIC course exercises session workspace PRIVATE sandbox)
