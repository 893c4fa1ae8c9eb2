add_library(site STATIC api_reference.cpp grade_report.cpp site.cpp site_writer.cpp)
target_link_libraries(site PUBLIC course exercises PRIVATE authoring)

find_file(doxygen_theme doxygen-awesome.css PATHS ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES share/doxygen-awesome-css REQUIRED)
set(api_header ${PROJECT_SOURCE_DIR}/games/include/juego.h)
set_source_files_properties(${doxygen_theme} PROPERTIES QT_RESOURCE_ALIAS reference/doxygen-awesome.css)
set_source_files_properties(${api_header} PROPERTIES QT_RESOURCE_ALIAS reference/juego.h)
qt_add_resources(site site PREFIX /site FILES
    assets/grades.css assets/grades.html assets/lesson.html assets/page.html assets/site.css
    reference/Doxyfile reference/portada.md ${api_header} ${doxygen_theme})
