// For commands, which have no window to keep responsive.
#pragma once

#include <QCoreApplication>

namespace cuaderno {

/// Handles events until one of them has made `isDone` true.
template <class Condition>
void blockUntil(const Condition& isDone) {
    while (!isDone()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace cuaderno
