// What differs between the runner of juego.h programs and that of classic ones. Each is linked with its own.
#pragma once

#include "runtime/native/code_map.h"
#include "runtime/native/substitutes.h"

#include <chrono>

namespace cuaderno::runtime::dialect {

/// They take the place of any common one of the same name.
Substitutes substitutes();

/// Before any of the program's code. The map must outlive the run.
void begin(const CodeMap& code);

void sleep(std::chrono::nanoseconds time);
void beforeReadingClock();

/// Takes what the program prints, and passes it as UTF-8 to keepOutput().
void showOutput(std::string_view bytes);
/// What it still holds back when the run ends.
std::string unsettledOutput();
std::size_t readLine(char* bytes, std::size_t size);

} // namespace cuaderno::runtime::dialect
