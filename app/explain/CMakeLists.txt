add_library(explain STATIC explanation.cpp)
embed_text(explain ${PROJECT_SOURCE_DIR}/lessons/errores.toml)
target_link_libraries(explain PUBLIC protocol Qt6::Core PRIVATE tomlplusplus::tomlplusplus)
