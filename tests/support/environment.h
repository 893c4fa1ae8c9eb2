// What every test starts from: the application in Spanish, and none of the user's own folders.
#pragma once

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace cuaderno::test {

/// It takes terabytes of address space, and keeps freed memory for a while.
inline constexpr bool hasAddressSanitizer = CUADERNO_ASAN;

/// A path in the repository.
QString sourcePath(const QString& relative);

/// A temporary folder whose name has a space and an accent.
class Folder : public QTemporaryDir {
public:
    Folder();
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
};

/// Empty if it cannot be read.
QByteArray contentsOf(const QString& path);

/// Writes a course of two small chapters, "uno" and "dos", and returns its folder.
QString writeSmallCourse(const Folder& folder);

/// Runs the event loop until the condition holds. The deadline is only there to end a test that has failed.
bool eventually(const std::function<bool()>& condition);

/// Runs the event loop, as the window does between one thing that a learner does and the next.
void idleFor(int milliseconds);

int runTests(int argc, char** argv, const std::function<std::unique_ptr<QObject>()>& makeTests);

} // namespace cuaderno::test

#define CUADERNO_TEST_MAIN(Tests)                                                                            \
    int main(int argc, char** argv) {                                                                        \
        return cuaderno::test::runTests(argc, argv, [] { return std::make_unique<Tests>(); });               \
    }
