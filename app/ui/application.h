// What is set once for the whole application: its name, language and look.
#pragma once

class QCoreApplication;

namespace cuaderno {

/// Interface strings are English in the source.
void setUpApplication(QCoreApplication& application, bool speaksSpanish);

} // namespace cuaderno
