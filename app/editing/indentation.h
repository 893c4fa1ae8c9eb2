// How far to indent the line that is being typed.
#pragma once

#include <QStringList>

#include <optional>

namespace cuaderno {

inline constexpr int indentationStep = 4;

/// For the last of `lines`, right after `typed` was typed in it or, if that is a line end, has started it.
/// In columns; nothing if the line stays as it is.
std::optional<int> indentationAfter(QChar typed, const QStringList& lines);

} // namespace cuaderno
