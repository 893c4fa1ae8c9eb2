find_package(utf8cpp REQUIRED)
find_library(stb libstb.a REQUIRED)

set(portable_sources
    core/advice.cpp core/cells.cpp core/chance.cpp core/collisions.cpp core/controls.cpp core/drawing.cpp
    core/geometry.cpp core/pictures.cpp core/settings.cpp core/sheet.cpp core/sounds.cpp core/stage.cpp core/text.cpp
    core/timers.cpp core/virtual_clock.cpp lowering/game_layer.cpp lowering/hitbox_layer.cpp lowering/lower.cpp lowering/overlay_pen.cpp
    lowering/path_layer.cpp lowering/timer_layer.cpp)

# An object library, so that every function of juego.h is in the runner whether or not we call it.
add_library(runtime OBJECT ${portable_sources})
embed_text(runtime ${PROJECT_SOURCE_DIR}/games/sprites/hoja.txt ${PROJECT_SOURCE_DIR}/games/sprites/letras.txt)
target_include_directories(runtime PUBLIC ${PROJECT_SOURCE_DIR}/games/include)
target_compile_options(runtime PRIVATE -ffp-contract=off)
target_link_libraries(runtime PUBLIC protocol PRIVATE utf8cpp ${stb})

add_library(native_host OBJECT
    judging/sight.cpp native/checks.cpp native/clocks.cpp native/code_map.cpp native/datum.cpp native/exchange.cpp
    native/fault_context.cpp native/heap.cpp native/loader.cpp native/main.cpp native/observer.cpp
    native/checkpoints.cpp native/memory_map.cpp native/signals.cpp native/streams.cpp native/variables.cpp)
target_include_directories(native_host SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(native_host PUBLIC runtime sandbox utf8cpp LLVMDemangle)

function(add_runner name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE native_host runtime)
    # A program finds our API, and nothing of our libraries, among the exports.
    set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
    target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections LINKER:--as-needed)
    # Once in the nursery, and not in each fork.
    target_link_options(${name} PRIVATE LINKER:-z,now)
endfunction()

add_runner(cuaderno-runner native/juego_dialect.cpp)
# The judge is a runner that also has comprobar.h, which no game can reach.
add_runner(cuaderno-judge native/juego_dialect.cpp judging/frame_queries.cpp judging/match.cpp judging/trial.cpp)

include(web/web.cmake)
