// The course that `cuaderno new` starts, and hand-ins for its one exercise.
#pragma once

#include "support/environment.h"
#include "workspace/hand_in.h"

namespace cuaderno::test {

/// Its id is "clase". Returns its folder.
QString writeNewCourse(const Folder& folder);

/// The exercise's starter, with `line` in place of the one that must change.
QByteArray ballWith(const QByteArray& line);
QByteArray bouncingBall();

/// Made on that day of January 2027.
HandIn handInOf(const QString& name, const QByteArray& code, int day = 1);
QByteArray bytesOf(const HandIn& handIn);

} // namespace cuaderno::test
