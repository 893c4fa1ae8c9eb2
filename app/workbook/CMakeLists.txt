add_library(workbook STATIC
    comparison.cpp game_notice.cpp site_export.cpp stroboscope.cpp trace_csv.cpp workbook.cpp)
target_link_libraries(workbook PUBLIC course session workspace PRIVATE sandbox)
