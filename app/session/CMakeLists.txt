add_library(session STATIC
    compiler.cpp game_process.cpp helper_process.cpp private_folder.cpp program.cpp recording.cpp session.cpp)
target_link_libraries(session PUBLIC files PRIVATE sandbox)
