#include "workbook/working_files.h"

namespace cuaderno {

Document& WorkingFiles::documentAt(const QString& programId, const QString& path, const QByteArray& original,
                                   Document::Origin origin) {
    const auto [entry, isNew] = m_documents.try_emplace(path, m_workspace, programId, path, original, origin);
    Document& document = entry->second;
    if (isNew) {
        connect(&document, &Document::problemChanged, this, &WorkingFiles::changed);
        connect(&document, &Document::reread, this, &WorkingFiles::changed);
        connect(&document, &Document::replaced, this, [this, &document] {
            if (m_open.contains(&document)) emit replaced();
        });
        connect(&document, &Document::displaced, this, [this, &document] {
            const QFileInfo file(document.path());
            emit newsCame(
                tr("%1 had other work saved in it, which stays. What you typed meanwhile is in “File → "
                   "History of this file”.")
                    .arg(file.dir().dirName() + '/' + file.fileName()));
        });
    }
    if (!m_open.contains(&document)) document.reload();
    return document;
}

void WorkingFiles::reloadOpen() {
    for (Document* document : QList(m_open)) document->reload(); // which may change the list
}

void WorkingFiles::oweCopy(const QString& programId, Program original) {
    m_owedCopies[programId] = std::move(original);
}

bool WorkingFiles::lacksCopy(const QString& programId) const {
    const auto owed = m_owedCopies.find(programId);
    return owed != m_owedCopies.end() &&
           !std::ranges::all_of(pathsOf(owed->second, m_workspace.folderOf(programId)),
                                [](const QString& path) { return QFileInfo::exists(path); });
}

bool WorkingFiles::provideCopy(const QString& programId, const Program& original) {
    return std::ranges::all_of(std::array{&original.sources, &original.assets}, [&](const auto* files) {
        const auto missed = m_workspace.provide(programId, *files);
        for (const QString& name : missed.value_or(QStringList()))
            emit newsCame(tr("The course has a new version of %1. Yours stays as it is; “Restore” brings the "
                             "new one.")
                              .arg(name));
        return missed.has_value();
    });
}

bool WorkingFiles::saveAll() {
    std::erase_if(m_owedCopies, [this](const auto& owed) { return provideCopy(owed.first, owed.second); });
    bool isOwed = !m_owedCopies.empty();
    for (auto& [path, kept] : m_documents) {
        // A file that the learner has deleted comes back only while it is open.
        if (m_open.contains(&kept) || !kept.isSaved() || kept.problem()) kept.save();
        isOwed = isOwed || kept.isSaveFailing();
    }
    return !isOwed;
}

QList<const Document*> WorkingFiles::unsaved() const {
    QList<const Document*> found;
    for (const auto& [path, kept] : m_documents) {
        if (!kept.isSaved()) found += &kept;
    }
    return found;
}

std::optional<FileProblem> WorkingFiles::problem() const {
    for (const auto& [path, kept] : m_documents) {
        if (kept.problem() && (m_open.contains(&kept) || !kept.isSaved())) return kept.problem();
    }
    return std::nullopt;
}

std::optional<FileProblem> WorkingFiles::lackingCharacter() const {
    for (const Document* document : m_open) {
        if (auto lacking = document->lackingCharacter()) return lacking;
    }
    return std::nullopt;
}

Program WorkingFiles::withEdits(Program program, const QDir& folder) const {
    for (File& source : program.sources) {
        const auto edited = m_documents.find(folder.filePath(QString::fromStdString(source.name)));
        if (edited != m_documents.end() && !edited->second.isOnDisk()) source.bytes = edited->second.source();
    }
    return program;
}

HandIn WorkingFiles::withEdits(HandIn work) const {
    for (const Document* document : unsaved())
        putInHandIn(work, {QDir(m_workspace.folder()).relativeFilePath(document->path()), document->bytes(),
                           work.made});
    return work;
}

ChangedFiles WorkingFiles::codeOf(const QString& programId) const {
    ChangedFiles code = m_workspace.changedFiles(programId);
    const QString folder = m_workspace.folderOf(programId) + '/';
    for (const auto& [path, kept] : m_documents) {
        if (!path.startsWith(folder) || kept.isOnDisk()) continue;
        if (kept.text() == kept.original())
            code.remove(path.mid(folder.size()));
        else
            code[path.mid(folder.size())] = kept.bytes();
    }
    return code;
}

} // namespace cuaderno
