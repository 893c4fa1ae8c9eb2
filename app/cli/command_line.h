// What all commands share: options, exit statuses and the standard streams.
#pragma once

#include "course/course.h"

#include <QCommandLineParser>

namespace cuaderno::cli {

enum ExitStatus : std::uint8_t { Done = 0, AtFault = 1, WrongUsage = 2 };

/// Ends a command with WrongUsage.
struct UsageError {
    QString cause;
};

template <class Value>
Value orUsageError(Result<Value> result) {
    if (!result) throw UsageError{result.error().text()};
    if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// Ends a command with AtFault.
struct CourseFault {
    QList<FileProblem> problems;
};

template <class Value>
Value orCourseFault(Result<Value> result) {
    if (!result) throw CourseFault{{result.error()}};
    if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// Throws UsageError unless a command may write there.
void requireOutside(const Course& course, const QString& path);

/// Throws a UsageError that names the option which it lacks.
void rejectIfCourse(const QString& argument);

class CommandLine : public QCommandLineParser {
public:
    explicit CommandLine(const QString& description);

    /// Its usage is its name and the suffix.
    void addRequiredArgument(const QString& name, const QString& description, const QString& suffix = {});
    void addCourseOption();
    void addChaptersOption();
    void addProgressOption();
    /// Prints help or the version and exits if they are asked for. Throws UsageError.
    void read(const QStringList& arguments, int mostPositional);

    /// Throws UsageError unless the option's value is a whole number from 0 to `most`.
    std::uint32_t number(const QString& option, std::uint32_t most) const;
    /// The course to use: the option's, or Cuaderno's own.
    Course course() const;
    QList<const Chapter*> chapters(const Course& course) const;
    ProgressReporter progressReporter() const;

private:
    /// The name and the description of the required argument, if there is one.
    QString m_required;
    QString m_description;
};

void printOut(const QByteArray& bytes);
void printLine(const QString& line);
void printError(const QString& line);

} // namespace cuaderno::cli
