#include "render/overlays.h"

#include <QStringList>

namespace cuaderno {

std::optional<Overlays> parseOverlays(const QString& list) {
    Overlays overlays;
    for (const QString& name : list.split(',', Qt::SkipEmptyParts)) {
        const auto* layer =
            std::ranges::find_if(overlayLayers, [&](Layer known) { return name.trimmed() == nameOf(known); });
        if (layer == overlayLayers.end()) return std::nullopt;
        overlays.insert(*layer);
    }
    return overlays;
}

} // namespace cuaderno
