// Reads an object's DWARF into the small table that the runner needs to name a line.
#pragma once

#include "protocol/messages.h"

namespace cuaderno::compiler {

/// The object with the lines of every function that comes from the program's own files.
Module withLineTable(std::string object);

} // namespace cuaderno::compiler
