add_executable(cuaderno command_line.cpp course_commands.cpp main.cpp run_command.cpp run_report.cpp
    workbook_command.cpp)
target_compile_definitions(cuaderno PRIVATE
    CUADERNO_VERSION="${PROJECT_VERSION}" CUADERNO_LESSONS="${PROJECT_SOURCE_DIR}/lessons")
target_link_libraries(cuaderno PRIVATE authoring explain render session site Qt6::Widgets)
add_dependencies(cuaderno cuaderno-compiler cuaderno-runner)
