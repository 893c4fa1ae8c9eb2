// The style sheets and scripts that pages share, each joined from its sources.
#pragma once

#include <QByteArray>

namespace cuaderno::bundles {

QByteArray siteStyle();
QByteArray gradesStyle();
QByteArray pageScript();
QByteArray playerScript();
QByteArray searchScript();

} // namespace cuaderno::bundles
