// Which exercises are ticked: those whose code, as it is now, is a version that has passed.
#pragma once

#include "course/course.h"
#include "workbook/working_files.h"

namespace cuaderno {

enum class Tick : std::uint8_t {
    None,
    Outdated, ///< It was solved, but not with the code that it has now.
    Solved,
};

class Ticks {
public:
    /// All three must outlive it.
    Ticks(const Course& course, const WorkingFiles& files, ProgressFile& progress);

    Tick of(const Exercise& exercise) const;
    /// Saved or not.
    ChangedFiles codeOf(const Exercise& exercise) const;

    /// Looks at its code again. Returns whether its tick has changed.
    bool review(const Exercise& exercise);
    void reviewAll();

private:
    const Course& m_course;
    const WorkingFiles& m_files;
    ProgressFile& m_progress;
    /// Of each solved exercise when it was last reviewed, by slug.
    QHash<QString, QString> m_fingerprints;
};

} // namespace cuaderno
