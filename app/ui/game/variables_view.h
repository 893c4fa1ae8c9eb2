// The program's variables at the frame on show. Ticking one pins it to the desk check.
#pragma once

#include "session/playback.h"
#include "session/value_tree.h"
#include "ui/game/value_painter.h"
#include "ui/theme.h"

#include <QTreeWidget>

namespace cuaderno {

class VariablesView : public QTreeWidget {
    Q_OBJECT

public:
    explicit VariablesView(Playback& playback);

    void setTheme(const Theme& theme);

protected:
    /// A run is asked for its variables only while they are in sight.
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    void resizeEvent(QResizeEvent* event) override;

private:
    struct Memory {
        std::string text;
        /// In readings: when it was last seen, and when it last changed.
        int seen = 0;
        int changed = -1000;
    };

    void inquire(bool wantsVariables);
    void read();
    void noteChanges(const std::vector<ValueNode>& nodes);
    bool hasChanged(const ValueNode& node) const;
    void fill();
    void fitColumns();
    void fillChildren(QTreeWidgetItem& parent, const ValueNode& node, const ValuePath& path);
    void fillItem(QTreeWidgetItem& item, const ValueNode& node, const ValuePath& path);
    void fillGrid(QTreeWidgetItem& matrix, const ValueNode& node) const;
    QList<float> historyOf(const ValueNode& node) const;
    void pin(const QTreeWidgetItem& item);

    Playback& m_playback;
    Theme m_theme;
    ValuePainter m_painter;
    QTimer m_throttle;
    ValueNode m_root;
    QHash<std::uint64_t, Memory> m_memory;
    int m_readings = 0;
    int m_frameRead = -1;
};

} // namespace cuaderno
