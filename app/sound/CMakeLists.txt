add_library(sound STATIC mixer.cpp speaker.cpp)
target_link_libraries(sound PUBLIC protocol Qt6::Core PRIVATE Qt6::Multimedia)
