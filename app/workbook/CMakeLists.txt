add_library(workbook STATIC game_notice.cpp site_export.cpp workbook.cpp)
target_link_libraries(workbook PUBLIC course session workspace PRIVATE sandbox)
