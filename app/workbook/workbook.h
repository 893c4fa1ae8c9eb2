// What the window shows, without the widgets: the open chapter or file, its document and its game.
#pragma once

#include "course/course.h"
#include "files/file_watcher.h"
#include "session/playback.h"
#include "workspace/document.h"
#include "workspace/workspace.h"

#include <map>

namespace cuaderno {

class Workbook : public QObject {
    Q_OBJECT

public:
    Workbook(Course course, Workspace workspace);
    ~Workbook() override;

    /// On failure, what was open stays open.
    Result<void> openChapter(const Chapter& chapter);
    /// The file is edited in place, unless it belongs to the course.
    Result<void> openFile(const QString& path);

    const Course& course() const { return m_course; }
    const Workspace& workspace() const { return m_workspace; }
    /// Null while a lone file is open.
    const Chapter* chapter() const { return m_chapter; }
    /// Null until something is opened. A document lives as long as the workbook.
    Document* document() const { return m_document; }
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }

    /// Takes the editor's text, then saves and runs it as soon as the keys pause.
    void edit(QString text);
    /// While an accent is half typed, nothing is built.
    void setComposing(bool isComposing);
    void setRunsOnEdit(bool runsOnEdit);
    /// Saves and builds what has changed, or what failed, whether or not edits run by themselves.
    void rebuildIfNeeded();
    /// Whether the game is behind the text.
    bool hasEditsToRun() const { return m_document && m_document->text() != m_runningText; }
    bool runsOnEdit() const { return m_runsOnEdit; }

    /// Tries once more to save every document.
    void saveAll();
    /// What stands between the learner's text and the disk or the compiler, in any document.
    std::optional<FileProblem> fileProblem() const;
    bool isAllSaved() const;

signals:
    void opened();
    /// Something that the accessors report has changed. The playback has its own signal.
    void changed();

private:
    Result<void> openCopy(const QString& id, const QString& programFile, const Chapter* chapter);
    Document& documentAt(const QString& path, const QString& id, const QString& original);
    void show(Document& document, const Chapter* chapter, std::optional<Recording> demo);
    /// Whether the program has changed.
    bool gather();
    void commitEdit();
    void run(bool evenIfUnchanged);

    Course m_course;
    Workspace m_workspace;
    Playback m_playback;
    std::map<QString, Document> m_documents;
    const Chapter* m_chapter = nullptr;
    Document* m_document = nullptr;

    Program m_program;
    QString m_runningText;
    std::optional<FileProblem> m_programProblem;
    FileWatcher m_watcher;
    QTimer m_debounce;
    bool m_runsOnEdit = true;
    bool m_isComposing = false;
};

} // namespace cuaderno
