// A source file that is being edited. It never overwrites or drops a version without keeping a backup.
#pragma once

#include "files/source_text.h"
#include "workspace/history.h"

#include <QDeadlineTimer>
#include <QObject>

namespace cuaderno {

class Document : public QObject {
    Q_OBJECT

public:
    /// Where the original is from. Only the course's can be had again, and so needs no backup.
    enum class Origin : std::uint8_t { Learner, Course };

    /// `original` is the version to restore, and to start from if the file cannot be read.
    Document(Workspace workspace, const QString& programId, QString path, QByteArray original,
             Origin origin = Origin::Learner);

    const QString& path() const { return m_path; }
    const History& history() const { return m_history; }
    QString original() const { return textOf(m_original); }
    const QByteArray& originalBytes() const { return m_original; }
    void setOriginal(QByteArray original) { m_original = std::move(original); }
    /// Its line ends are "\n", whatever the file's are.
    const QString& text() const { return m_text; }
    bool isSaved() const { return m_text == m_savedText; }
    /// Saved, and the file is still there.
    bool isOnDisk() const;
    /// Why the last save, or the last read, failed.
    const std::optional<FileProblem>& problem() const { return m_problem; }

    /// None while the file is not Unicode and the learner has yet to choose. The text is then only a sketch,
    /// and cannot be edited.
    std::optional<Encoding> encoding() const { return m_encoding; }
    /// Reads the same bytes in that code page. Does nothing if they cannot be, or if there is unsaved text.
    void chooseEncoding(Encoding codePage);
    /// The first character of the text that its encoding lacks. While there is one, it cannot be saved.
    std::optional<FileProblem> lackingCharacter() const;
    Result<void> convertToUtf8();
    /// What saving would write or, if the encoding lacks a character, the same in UTF-8.
    QByteArray bytes() const;
    /// What the compiler gets. Converting an old listing would change the lengths of its strings.
    std::string source() const;
    /// Of another version of this file.
    QString textOf(const QByteArray& version) const;
    bool isSameAs(const QByteArray& version) const;

    /// For the editor's own changes.
    void edit(QString text);
    /// Replaces the whole text, once the present one is in a backup.
    Result<void> replace(QString text);
    /// The same with another version, which may be in another encoding.
    Result<void> restore(const QByteArray& version);
    /// Adds the present text to the history.
    Result<void> backUp() const { return m_history.keep(bytes()); }
    /// After a failure, it first takes in what has been saved there meanwhile.
    void save();
    bool isSaveFailing() const { return m_isFailing; }
    /// Takes in what another program has saved, if it has.
    void reload();

signals:
    /// The text has changed other than by edit().
    void replaced();
    /// After replaced(), if text that was not saved has gone to the history.
    void displaced();
    void problemChanged();
    /// After replaced(), if the bytes are now read in another way, which voids the texts before.
    void reread();

private:
    Result<void> write();
    bool needsBackup(const QString& text) const;
    std::optional<Encoding> encodingOf(const QByteArray& version) const;
    void setProblem(const Result<void>& outcome);

    Workspace m_workspace;
    QString m_path;
    History m_history;
    /// Until when edits may overwrite each other without leaving a backup.
    QDeadlineTimer m_backupDue;
    QByteArray m_original;
    Origin m_origin;
    std::optional<Encoding> m_encoding = Encoding::Utf8;
    /// The learner's choice, which outlasts a conversion since earlier versions are still in it.
    std::optional<Encoding> m_codePage;
    /// The bytes of the saved text.
    QByteArray m_model;
    QString m_text;
    QString m_savedText;
    /// The file as we last read or wrote it. Anything else that is there is somebody's work.
    std::optional<QByteArray> m_savedBytes;
    std::optional<FileProblem> m_problem;
    bool m_isFailing = false;
};

} // namespace cuaderno
