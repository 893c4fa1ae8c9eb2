// The hardware that Allegro finds in the runner. All drawing and mixing is Allegro's own.
#pragma once

#include "runtime/core/scene.h"
#include "runtime/native/code_map.h"
#include "runtime/native/substitutes.h"

struct _DRIVER_INFO; // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

namespace cuaderno::classic::allegro {

_DRIVER_INFO* gfxDrivers();
_DRIVER_INFO* keyboardDrivers();
_DRIVER_INFO* mouseDrivers();
_DRIVER_INFO* timerDrivers();
_DRIVER_INFO* digiDrivers();

runtime::Substitutes drawingSubstitutes();
runtime::Substitutes fileSubstitutes();
runtime::Substitutes modeSubstitutes();

/// The timers overlay calls each after its function. The map must outlive the run.
void nameTimersFrom(const runtime::CodeMap& code);
std::vector<runtime::TimerView> timersOfProgram();

/// The program has just cleared the screen.
void noteScreenIsBlank();

} // namespace cuaderno::classic::allegro
