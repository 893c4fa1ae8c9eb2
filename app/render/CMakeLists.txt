add_library(render STATIC frame_painter.cpp grid_painter.cpp overlays.cpp)
target_link_libraries(render PUBLIC protocol Qt6::Gui)
