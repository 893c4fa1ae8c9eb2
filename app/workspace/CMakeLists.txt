add_library(workspace STATIC document.cpp workspace.cpp)
target_link_libraries(workspace PUBLIC files)
