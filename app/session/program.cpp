#include "session/program.h"

#include "files/file_io.h"
#include "files/file_kind.h"

#include <QRegularExpression>

namespace cuaderno {
namespace {

void addPiecesOf(const QString& path, QSet<QString>& names) {
    // "juego.dat#NAVE" is an object in one of Allegro's data files.
    static const QRegularExpression separator(R"([/\\#])");
    names.insert(path.toLower());
    for (const QString& piece : path.toLower().split(separator)) names.insert(piece.section('%', 0, 0));
}

/// The pieces of path in a text's quoted strings, in lower case.
QSet<QString> namesQuotedIn(const std::string& bytes) {
    static const QRegularExpression quoted(R"re("([^"\n]{1,200})")re");
    QSet<QString> names;
    for (const auto& match : quoted.globalMatch(QString::fromStdString(bytes)))
        addPiecesOf(match.captured(1), names);
    return names;
}

bool isNamed(const QFileInfo& entry, const QSet<QString>& names) {
    static const QRegularExpression numberedEnd(R"(\d+\.\w+$)");
    const QString name = entry.fileName().toLower();
    return names.contains(name) ||
           (entry.isFile() && !name.front().isDigit() && names.contains(QString(name).remove(numberedEnd)));
}

Result<void> checkSourceSize(const File& source) {
    if (source.bytes.size() <= limits::sourceBytes) return {};
    return tooLarge(QString::fromStdString(source.name), limits::sourceBytes);
}

class Gatherer {
public:
    Gatherer(File main, const QDir& folder, const QStringList& arguments)
        : m_folder(folder), m_names(namesQuotedIn(main.bytes)), m_taken{QString::fromStdString(main.name)} {
        m_program.sources.push_back(std::move(main));
        for (const QString& argument : arguments) {
            addPiecesOf(argument, m_names);
            m_program.arguments.push_back(argument.toStdString());
        }
    }

    Result<Program> gather() {
        for (qsizetype known = 0; known != m_names.size();) {
            known = m_names.size();
            if (const auto searched = search(m_folder); !searched) return tl::unexpected(searched.error());
        }
        return std::move(m_program);
    }

private:
    Result<void> search(const QDir& folder) {
        const auto kinds = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
        for (const QFileInfo& entry : folder.entryInfoList(kinds, QDir::Name)) {
            if (!isNamed(entry, m_names)) continue;
            if (auto done = entry.isDir() ? search(QDir(entry.filePath())) : take(entry); !done) return done;
        }
        return {};
    }

    Result<void> take(const QFileInfo& entry) {
        const QString name = m_folder.relativeFilePath(entry.absoluteFilePath());
        const FileKind kind = kindOfFile(name);
        if (m_taken.contains(name) || kind == FileKind::Other) return {};
        m_taken.insert(name);
        m_bytes += static_cast<std::size_t>(entry.size());
        if (static_cast<std::size_t>(m_taken.size()) > limits::programFiles || m_bytes > limits::programBytes)
            return failure(entry.filePath(), QObject::tr("a program may have at most %1 files and %2 MB")
                                                 .arg(limits::programFiles)
                                                 .arg(limits::programBytes / limits::mebibyte));

        const bool isSource = kind == FileKind::Source;
        return readBytes(entry.filePath(), isSource ? limits::sourceBytes : limits::programBytes)
            .map([&](const QByteArray& bytes) {
                File file{name.toStdString(), bytes.toStdString()};
                if (isSource) m_names += namesQuotedIn(file.bytes);
                (isSource ? m_program.sources : m_program.assets).push_back(std::move(file));
            });
    }

    QDir m_folder;
    QSet<QString> m_names;
    QSet<QString> m_taken;
    std::size_t m_bytes = 0;
    Program m_program;
};

} // namespace

Result<Program> gatherProgram(File main, const QDir& folder, const QStringList& arguments) {
    return checkSourceSize(main).and_then(
        [&] { return Gatherer(std::move(main), folder, arguments).gather(); });
}

Result<Program> loadProgram(const QString& path, const QStringList& arguments) {
    const QFileInfo file(path);
    return readBytes(path, limits::sourceBytes).and_then([&](const QByteArray& bytes) {
        return gatherProgram({file.fileName().toStdString(), bytes.toStdString()}, file.absoluteDir(),
                             arguments);
    });
}

Program withFiles(Program program, const std::vector<File>& files) {
    for (const File& file : files) {
        const FileKind kind = kindOfFile(QString::fromStdString(file.name));
        if (kind == FileKind::Other) continue;
        std::vector<File>& own = kind == FileKind::Source ? program.sources : program.assets;
        if (const auto same = std::ranges::find(own, file.name, &File::name); same != own.end())
            *same = file;
        else
            own.push_back(file);
    }
    return program;
}

Result<void> checkSourceSizes(const Program& program) {
    for (const File& source : program.sources) {
        if (auto fits = checkSourceSize(source); !fits) return fits;
    }
    return {};
}

std::vector<File> picturesOf(const Program& program) {
    std::vector<File> pictures;
    std::ranges::copy_if(program.assets, std::back_inserter(pictures), [](const File& asset) {
        return QString::fromStdString(asset.name).endsWith(".png", Qt::CaseInsensitive);
    });
    return pictures;
}

QStringList pathsOf(const Program& program, const QDir& folder) {
    QStringList paths;
    for (const auto* files : {&program.sources, &program.assets}) {
        for (const File& file : *files) paths += folder.filePath(QString::fromStdString(file.name));
    }
    return paths;
}

} // namespace cuaderno
