add_library(workspace STATIC document.cpp own_games.cpp workspace.cpp)
embed_text(workspace ${PROJECT_SOURCE_DIR}/games/plantilla/juego.cpp)
target_link_libraries(workspace PUBLIC files)
