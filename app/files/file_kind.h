// What a file can be to a program, by the end of its name.
#pragma once

#include <QString>

namespace cuaderno {

enum class FileKind : std::uint8_t { Source, Asset, Other };

FileKind kindOfFile(const QString& name);

} // namespace cuaderno
