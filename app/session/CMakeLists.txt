add_library(session STATIC
    assistant.cpp compiler.cpp divergence.cpp frame_clock.cpp game_process.cpp helper_process.cpp
    live_input.cpp nurseries.cpp playback.cpp private_folder.cpp probe.cpp program.cpp recording.cpp run_state.cpp session.cpp
    source_places.cpp value_tree.cpp)
target_link_libraries(session PUBLIC files PRIVATE sandbox)
