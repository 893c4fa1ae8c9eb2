add_library(workbook STATIC
    background_command.cpp comparison.cpp course_preview.cpp edit_pacer.cpp game_notice.cpp material.cpp practice.cpp
    stroboscope.cpp ticks.cpp trace_csv.cpp workbook.cpp working_files.cpp)
target_link_libraries(workbook PUBLIC course exercises session workspace PRIVATE sandbox)
