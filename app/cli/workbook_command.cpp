#include "cli/commands.h"
int cuaderno::cli::openWorkbook(const QStringList&) {
    return 2;
}
