add_library(editing STATIC color_literal.cpp comments.cpp indentation.cpp line_diff.cpp number_literal.cpp)
embed_text(editing ${PROJECT_SOURCE_DIR}/games/include/juego.h)
target_link_libraries(editing PUBLIC protocol Qt6::Core)
set_source_files_properties(line_diff.cpp PROPERTIES COMPILE_OPTIONS "${options_for_dtl}")
