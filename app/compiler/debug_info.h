// Reads an object's DWARF into the small tables from which the runner names lines and reads variables.
#pragma once

#include "protocol/module.h"

namespace cuaderno::compiler {

Module withDebugInfo(std::string object);

} // namespace cuaderno::compiler
