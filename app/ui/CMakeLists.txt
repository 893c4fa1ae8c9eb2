find_library(qscintilla qscintilla2_qt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ui STATIC ${sources})
target_compile_definitions(ui PRIVATE CUADERNO_VERSION="${PROJECT_VERSION}")
target_link_libraries(ui PUBLIC authoring editing sound workbook Qt6::Widgets ${qscintilla} PRIVATE explain Qt6::Svg)

file(GLOB resources CONFIGURE_DEPENDS resources/*)
qt_add_resources(ui ui PREFIX /ui BASE resources FILES ${resources})

# `cmake --build build --target update_translations` brings the .ts file up to date.
file(GLOB_RECURSE translated_sources ../*.cpp ../*.h)
qt_add_translations(ui TS_FILES cuaderno_es.ts SOURCES ${translated_sources}
    LUPDATE_OPTIONS -locations none -no-obsolete LRELEASE_OPTIONS -silent)
