# What `cmake --install` writes. The folders are fixed, since the application finds each from its own.
set(id org.cuaderno.Cuaderno)
set(staged ${CMAKE_CURRENT_BINARY_DIR}/staged)
file(MAKE_DIRECTORY ${staged})
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# The helpers stay beside the application, and only a link to it goes on the PATH.
install(TARGETS cuaderno cuaderno-classic cuaderno-compiler cuaderno-judge cuaderno-runner DESTINATION libexec/cuaderno)
file(CREATE_LINK ../libexec/cuaderno/cuaderno ${staged}/cuaderno SYMBOLIC)
install(FILES ${staged}/cuaderno DESTINATION bin)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/lessons ${PROJECT_SOURCE_DIR}/games DESTINATION share/cuaderno
    PATTERN .* EXCLUDE)
install(FILES ${share_folder}/web_runtime.o ${share_folder}/referencia.xml DESTINATION share/cuaderno)
install(DIRECTORY ${share_folder}/referencia DESTINATION share/cuaderno
    FILES_MATCHING PATTERN *.html PATTERN reference.css)

install(FILES ${id}.desktop DESTINATION share/applications)
install(FILES ${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${id}.xml DESTINATION share/mime/packages)
install(FILES ../ui/resources/cuaderno.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/cuaderno PATTERN record_demo EXCLUDE)
install(FILES copyright DESTINATION share/doc/cuaderno)

# Fills in a template, and installs it compressed.
function(install_compressed name destination)
    configure_file(${name}.in ${staged}/${name} @ONLY)
    execute_process(COMMAND gzip --best --no-name --force --keep ${staged}/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${staged}/${name}.gz DESTINATION ${destination})
endfunction()
install_compressed(cuaderno.1 share/man/man1)
