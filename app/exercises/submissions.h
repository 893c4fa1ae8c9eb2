// What a class has handed in: files, folders and ZIP archives, Moodle's among them.
#pragma once

#include "workspace/hand_in.h"

namespace cuaderno {

struct Submission {
    /// The hand-in's own or, if it cannot be read, the best that its path offers.
    QString name;
    /// Its file, after the archive's if it came in one.
    QString source;
    Result<HandIn> handIn;
    /// The sources of the older hand-ins with the same name.
    QStringList superseded{};
    /// Moodle has it from someone other than the person that it names.
    bool hasAnothersName = false;
};

/// Each learner's newest, in order of name. One that cannot be read is a submission too.
/// Only the work on this course's exercises, and the text files of their own games, are kept.
Result<QList<Submission>> gatherSubmissions(const QStringList& paths, const QString& courseId);

} // namespace cuaderno
