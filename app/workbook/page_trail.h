// The pages that the learner has come through, so that they can go back.
#pragma once

#include <QStringList>

#include <utility>

namespace cuaderno {

class PageTrail {
public:
    /// With no slug, at a file that is no page.
    void arriveAt(const QString& slug) {
        if (const QString left = std::exchange(m_current, slug); !left.isEmpty() && left != slug)
            m_left += left;
    }

    /// The page to open; empty if there is none. Going there does not lengthen the trail.
    QString stepBack() { return m_left.isEmpty() ? QString() : m_current = m_left.takeLast(); }

private:
    QString m_current;
    QStringList m_left;
};

} // namespace cuaderno
