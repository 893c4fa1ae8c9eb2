// Working on the exercise that is open: its hints, its solution, and the verdict on the learner's code.
#pragma once

#include "exercises/examiner.h"
#include "workbook/workbook.h"

namespace cuaderno {

class Practice : public QObject {
    Q_OBJECT

public:
    explicit Practice(Workbook& workbook);

    int hintCount() const { return m_hintCount; }
    int hintsShown() const { return std::min(standing().hints, m_hintCount); }
    void showNextHint();
    /// Only once it is solved or every hint has been read, and only if the course has it.
    std::optional<QString> solution() const;

    void check();
    bool isChecking() const { return m_isChecking; }
    const std::optional<Verdict>& verdict() const { return m_verdict; }
    /// Whether the code has changed since the verdict.
    bool isOutdated() const { return m_verdict && m_checked != m_workbook.editedSources(); }
    /// Holds the game at the frame that shows it, if there is one.
    void showFailure(const Trial& trial);

signals:
    void changed();
    void failureShown(const QString& title, cuaderno::Layer overlay);

private:
    Standing standing() const;
    void follow();
    void examine();
    void accept(const Verdict& verdict);

    Workbook& m_workbook;
    /// It has a compiler of its own, so there is one only while an exercise is open.
    std::unique_ptr<Examiner> m_examiner;
    int m_hintCount = 0;
    bool m_isChecking = false;
    std::vector<File> m_checked;
    QString m_checkedFingerprint;
    std::optional<Verdict> m_verdict;
};

} // namespace cuaderno
