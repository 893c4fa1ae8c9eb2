// Where what is made from a program is kept, so that it is made again only if something in it changes.
#pragma once

#include "session/program.h"

namespace cuaderno {

/// `settings` is all else that the result depends on.
QString cacheFileFor(const QString& kind, const Program& program, const QByteArray& settings = {});

} // namespace cuaderno
