// Every file that a window has opened, and all that it still owes to the disk.
#pragma once

#include "session/program.h"
#include "workspace/document.h"
#include "workspace/hand_in.h"

namespace cuaderno {

class WorkingFiles : public QObject {
    Q_OBJECT

public:
    explicit WorkingFiles(Workspace workspace) : m_workspace(std::move(workspace)) {}

    /// The same one for a path, for as long as this object lives.
    Document& documentAt(const QString& programId, const QString& path, const QByteArray& original,
                         Document::Origin origin);
    /// The sources of the program on show, the one that is compiled first.
    const QList<Document*>& open() const { return m_open; }
    void setOpen(QList<Document*> documents) { m_open = std::move(documents); }
    void reloadOpen();

    /// The next save that can gives the learner their copy of one of the course's programs.
    void oweCopy(const QString& programId, Program original);
    /// Whether some file of that copy is yet to be written.
    bool lacksCopy(const QString& programId) const;
    /// False if something is still owed.
    bool saveAll();
    /// Open or not.
    QList<const Document*> unsaved() const;
    /// Of an open document, or of one that is not saved.
    std::optional<FileProblem> problem() const;
    /// The first character that an open document cannot give the compiler.
    std::optional<FileProblem> lackingCharacter() const;

    // What the disk has, with the text that has not reached it.
    Program withEdits(Program program, const QDir& folder) const;
    HandIn withEdits(HandIn work) const;
    ChangedFiles codeOf(const QString& programId) const;

signals:
    /// A problem, or the way in which a file is read.
    void changed();
    /// The text of an open document, other than by an edit.
    void replaced();
    void newsCame(const QString& news);

private:
    bool provideCopy(const QString& programId, const Program& original);

    Workspace m_workspace;
    std::map<QString, Document> m_documents;
    QList<Document*> m_open;
    std::map<QString, Program> m_owedCopies;
};

} // namespace cuaderno
