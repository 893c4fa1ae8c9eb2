#include "workbook/ticks.h"

namespace cuaderno {

Ticks::Ticks(const Course& course, const WorkingFiles& files, ProgressFile& progress)
    : m_course(course), m_files(files), m_progress(progress) {
    reviewAll();
}

Tick Ticks::of(const Exercise& exercise) const {
    const Standing standing = m_progress.standing(exercise.slug);
    if (!standing.isSolved) return Tick::None;
    const auto fingerprint = m_fingerprints.find(exercise.slug);
    // With none, another window has just solved it.
    return fingerprint == m_fingerprints.end() || standing.passesWith(*fingerprint) ? Tick::Solved
                                                                                    : Tick::Outdated;
}

ChangedFiles Ticks::codeOf(const Exercise& exercise) const {
    return m_files.codeOf(Workspace::idOfExercise(m_course.id, exercise.slug));
}

bool Ticks::review(const Exercise& exercise) {
    Standing standing = m_progress.standing(exercise.slug);
    if (!standing.isSolved) return false;
    const Tick before = of(exercise);
    const ChangedFiles code = codeOf(exercise);
    m_fingerprints[exercise.slug] = fingerprintOf(code);
    if (standing.versions.isEmpty()) {
        standing.assumeSolvedWith(code);
        std::ignore = m_progress.raise(exercise.slug, standing); // the workbook's next save tries again
    }
    return of(exercise) != before;
}

void Ticks::reviewAll() {
    for (const Chapter& chapter : m_course.chapters) {
        for (const Exercise& exercise : chapter.exercises) review(exercise);
    }
}

} // namespace cuaderno
