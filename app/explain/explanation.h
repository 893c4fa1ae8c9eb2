// A diagnostic in words for the learner. The words are course material, in lessons/errores.toml.
#pragma once

#include "protocol/diagnostic.h"

#include <QString>

#include <optional>

namespace cuaderno {

/// Nothing unless the catalogue has an entry for it.
std::optional<QString> specificExplanation(const Diagnostic& diagnostic);

/// Always something: a diagnostic with no entry of its own gets a general one.
QString explain(const Diagnostic& diagnostic);

/// "file:line:column: explanation (message)" and a line for each call, for a terminal.
QString describe(const Diagnostic& diagnostic);

} // namespace cuaderno
