// Where what is made from a program is kept, so that it is made again only if something in it changes.
#pragma once

#include "session/program.h"

namespace cuaderno {

/// `settings` is all else that the result depends on.
QString cacheFileFor(const QString& kind, const Program& program, const QByteArray& settings = {});

inline constexpr qsizetype mostCachedFiles = 2000;

/// Each kind keeps its newest files. A failure is ignored: what is not kept is only made again.
void keepInCache(const QString& file, const QByteArray& bytes);

} // namespace cuaderno
