#include "harness.h"

#include "files/file_io.h"

#include <QDirIterator>
#include <QGuiApplication>

namespace cuaderno::fuzz {

void require(bool condition, const char* promise) {
    if (!condition) qFatal("broken: %s", promise);
}

QString sourcePath(const QString& relative) {
    return CUADERNO_ROOT "/" + relative;
}

QByteArrayList filesLike(const QString& folder, const QString& pattern) {
    QByteArrayList files;
    for (QDirIterator file(sourcePath(folder), {pattern}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        files += readBytes(file.next()).value();
    return files;
}

} // namespace cuaderno::fuzz

using namespace cuaderno;

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's declarations
/// If the first argument is a folder, it is the corpus, and gets the seeds.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    [[maybe_unused]] static const auto* application = new QGuiApplication(*argc, *argv);
    const QFileInfo corpus(QCoreApplication::arguments().value(1));
    for (int index = 0; const QByteArray& seed : corpus.isDir() ? fuzz::seeds() : QByteArrayList())
        fuzz::require(
            writeAtomically(QString("%1/seed-%2").arg(corpus.filePath()).arg(++index), seed).has_value(),
            "the corpus can be written");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::tryInput({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
