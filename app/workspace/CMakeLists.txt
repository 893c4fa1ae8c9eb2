add_library(workspace STATIC
    document.cpp hand_in.cpp hand_in_file.cpp history.cpp learners.cpp own_games.cpp progress.cpp workspace.cpp)
embed_text(workspace ${PROJECT_SOURCE_DIR}/games/plantilla/juego.cpp)
target_link_libraries(workspace PUBLIC files)
