pkg_check_modules(allegro REQUIRED IMPORTED_TARGET allegro)

add_runner(cuaderno-classic
    borland.cpp calendar.cpp dialect.cpp file_names.cpp keyboard.cpp loudspeaker.cpp pace.cpp text_files.cpp
    allegro/digi_driver.cpp allegro/drawing_calls.cpp allegro/files.cpp allegro/gfx_driver.cpp allegro/input_drivers.cpp
    allegro/marks.cpp allegro/picture.cpp allegro/system_driver.cpp allegro/timer_driver.cpp allegro/wave.cpp
    console/commands.cpp console/conio.cpp console/console.cpp console/console_input.cpp console/escapes.cpp
    console/text_decoder.cpp console/wide_output.cpp
    windows/clocks.cpp windows/input.cpp windows/message_box.cpp windows/screen.cpp windows/sounds.cpp)
target_link_libraries(cuaderno-classic PRIVATE PkgConfig::allegro)
