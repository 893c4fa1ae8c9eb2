// A diagnostic in words for the learner. The words are course material, in lessons/errores.toml.
#pragma once

#include "protocol/diagnostic.h"

#include <QString>

namespace cuaderno {

/// Always something: a diagnostic with no entry of its own gets a general one.
QString explain(const Diagnostic& diagnostic);

/// "file:line:column: explanation (message)", for a terminal.
QString describe(const Diagnostic& diagnostic);

} // namespace cuaderno
