add_library(session STATIC
    compiler.cpp frame_clock.cpp game_process.cpp helper_process.cpp live_input.cpp playback.cpp
    private_folder.cpp program.cpp recording.cpp session.cpp)
target_link_libraries(session PUBLIC files PRIVATE sandbox)
