// Each helper program starts once, as a nursery that lasts as long as the application and gives out forks.
#pragma once

#include <QStringList>

namespace cuaderno::nurseries {

/// The fork works in `folder`, and speaks on `channel`. A nursery that has gone is started again.
void fork(const QStringList& command, int channel, const QString& folder);

/// The end of what a nursery and its forks have written to standard error since the last call.
QString takeComplaint(const QStringList& command);

} // namespace cuaderno::nurseries
