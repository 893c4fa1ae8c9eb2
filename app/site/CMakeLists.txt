pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

add_library(site STATIC
    api_reference.cpp bundles.cpp chapter_page.cpp game_page.cpp grade_report.cpp page_parts.cpp site.cpp
    site_writer.cpp web_game.cpp)
target_compile_definitions(site PRIVATE CUADERNO_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang")
target_link_libraries(site PUBLIC course exercises PRIVATE authoring sandbox PkgConfig::xxhash Qt6::Concurrent)

# Debian has Snowball's stemmers for JavaScript among Sphinx's data files.
foreach(library lunr.js base-stemmer.js spanish-stemmer.js)
    find_file(path_of_${library} ${library} REQUIRED PATHS ${CMAKE_SYSTEM_PREFIX_PATH}
        PATH_SUFFIXES share/javascript/lunr share/sphinx/search/non-minified-js)
    set_source_files_properties(${path_of_${library}} PROPERTIES QT_RESOURCE_ALIAS scripts/${library})
    list(APPEND libraries ${path_of_${library}})
endforeach()
file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} assets/* scripts/*.js)
qt_add_resources(site site PREFIX /site FILES ${assets} ${libraries})

find_package(Doxygen REQUIRED GLOBAL)
file(GLOB reference_inputs CONFIGURE_DEPENDS reference/*)
add_custom_command(OUTPUT ${share_folder}/referencia.xml WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/reference
    DEPENDS ${reference_inputs} ${PROJECT_SOURCE_DIR}/games/include/juego.h ${PROJECT_SOURCE_DIR}/games/ejemplos/ejemplos.cpp
    COMMAND ${CMAKE_COMMAND} -E env OUTPUT=${share_folder} ${DOXYGEN_EXECUTABLE} Doxyfile)
add_custom_target(api_reference DEPENDS ${share_folder}/referencia.xml)
add_dependencies(site api_reference web_runtime)
