// A slider for each ajuste() of the program.
#pragma once

#include "ui/controls.h"

#include <QGridLayout>
#include <QSlider>

namespace cuaderno {

class SettingsView : public QWidget {
    Q_OBJECT

public:
    explicit SettingsView(Playback& playback);

signals:
    /// The program has a slider that it did not have.
    void grew();

private:
    struct Row {
        Setting setting;
        QLabel* name;
        QSlider* slider;
        QLabel* value;
        QToolButton* reset;
    };

    void refresh();
    void addRow();

    Playback& m_playback;
    QGridLayout* m_grid = new QGridLayout;
    QLabel* m_invitation;
    /// Those past the program's last setting are hidden.
    std::vector<Row> m_rows;
    std::vector<Setting> m_shown;
};

} // namespace cuaderno
