// A course: its manifest and its chapters' text. lessons/README.md describes the format.
#pragma once

#include "files/file_problem.h"

#include <QList>

namespace cuaderno {

struct Chapter {
    int number = 0;
    QString slug;
    QString part;
    QString title;
    int minutes = 0;
    /// The overlays that it opens with, as a list of names.
    QString overlays;
    int manifestLine = 0;

    // Absolute paths.
    QString textFile;
    QString programFile;

    QString markdown;
};

struct Term {
    QString name;
    /// What a link calls it: the heading's anchor on GitHub.
    QString slug;
    int line = 0;
    QString markdown;
};

struct Course {
    QString id;
    QString title;
    QString folder;
    QList<Chapter> chapters;

    QList<Term> glossary;

    QString manifestFile() const;
    QString glossaryFile() const;
    /// Null if there is none.
    const Term* term(const QString& slug) const;
    /// Null if there is none.
    const Chapter* chapter(const QString& slug) const;
    /// The chapter `steps` places after this one, or null.
    const Chapter* neighbour(const Chapter& chapter, int steps) const;
    /// The chapter before it, if their programs are steps of one game: they share a folder.
    const Chapter* previousStep(const Chapter& chapter) const;
    /// The course's own folder, and the "games" folder beside it.
    QStringList folders() const;
    /// Whether a file is in one of those. A course reads nothing else, and nothing writes there.
    bool owns(const QString& path) const;
};

Result<Course> loadCourse(const QString& folder);

/// Where a program's demo recording is, if it has one.
QString demoFileOf(const QString& programFile);

} // namespace cuaderno
