// What the window shows, without the widgets: the open chapter or program, its documents and its game.
#pragma once

#include "files/file_watcher.h"
#include "workbook/comparison.h"
#include "workbook/edit_pacer.h"
#include "workbook/material.h"
#include "workbook/ticks.h"

namespace cuaderno {

class Workbook : public QObject {
    Q_OBJECT

public:
    enum class Access : std::uint8_t { Editable, ReadOnly };

    Workbook(Course course, Workspace workspace, Access access = Access::Editable);
    ~Workbook() override;

    /// On failure, what was open stays open.
    Result<void> openPage(const Page& page);
    /// The first chapter, if what the bookmark names is gone.
    Result<void> openAt(const Bookmark& bookmark);
    /// The file is edited in place, unless it belongs to the course.
    Result<void> openFile(const QString& path);

    const Course& course() const { return m_course; }
    const Workspace& workspace() const { return m_workspace; }
    /// Every pointer into the course that was is void once courseChanged() has come.
    Result<void> replaceCourse(Course course);
    /// Known even while the workspace is away, or cannot keep it.
    const QString& learnerName() const { return m_learnerName; }
    void setLearnerName(const QString& name);
    bool isReadOnly() const { return m_access == Access::ReadOnly; }
    /// Null while a program of the learner's own is open.
    const Page* page() const { return m_course.page(m_slug); }
    const Chapter* chapter() const { return page() ? &m_course.chapterOf(*page()) : nullptr; }
    const Exercise* exercise() const { return m_course.exercise(m_slug); }
    /// Of the page that was last opened.
    const Material& material() const { return m_material; }
    /// The one that is compiled; null until something is opened. A document lives as long as the workbook.
    Document* document() const { return documents().value(0); }
    /// That one, and the program's other sources.
    const QList<Document*>& documents() const { return m_files.open(); }
    /// Relative to the program's folder, as diagnostics give it.
    QString nameOf(const Document& document) const;
    /// The sources as they are in the editor, run or not, and so in UTF-8 whatever their files are in.
    std::vector<File> editedSources() const;
    /// Whether there is no program yet, as in a listing that waits to be pasted: no mistake of the learner's.
    bool isBlank() const;

    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    Comparison& comparison() { return m_comparison; }
    const Comparison& comparison() const { return m_comparison; }

    void edit(Document& document, QString text, EditPacer::Gesture gesture = EditPacer::Gesture::Typing);
    EditPacer& pacer() { return m_pacer; }
    const EditPacer& pacer() const { return m_pacer; }
    void setRunsOnEdit(bool runsOnEdit);
    bool runsOnEdit() const { return m_runsOnEdit; }
    /// Saves and builds what has changed, or what failed, whether or not edits run by themselves.
    void rebuildIfNeeded();
    /// Whether the game is behind the text.
    bool hasEditsToRun() const { return m_hasEditsToRun; }
    /// Whether the text cannot run, so that the game on show is the last version that worked.
    bool isGameStale() const { return m_programProblem || m_playback.session().isStale(); }

    const ProgressFile& progress() const { return m_progress; }
    /// In the exercise that is open.
    void achieve(const Standing& standing);
    const Ticks& ticks() const { return m_ticks; }
    /// With no position, a page that was already marked keeps its own.
    void markPlace(std::optional<int> position = {});
    Result<HandIn> collectWork();
    Result<Imported> importWork(const HandIn& handIn);
    /// What the learner should be told, once.
    QStringList takeNews();

    /// Whatever cannot be saved is tried again each second.
    void saveAll();
    /// Whether the game fails for want of a file that may have gone with its folder: no fault of the code.
    bool lacksAbsentFile() const;
    /// What stands between the learner's text and the disk or the compiler, in any document.
    std::optional<FileProblem> fileProblem() const;
    const std::optional<FileProblem>& programProblem() const { return m_programProblem; }
    /// Open or not.
    QList<const Document*> unsaved() const { return m_files.unsaved(); }
    bool isAllSaved() const { return unsaved().isEmpty(); }

signals:
    void opened();
    void documentsChanged();
    void courseChanged();
    void renamed();
    void progressed();
    /// takeNews() may have something, as it may after opened() and progressed().
    void newsCame();
    /// Something that the accessors report has changed. The playback has its own signal.
    void changed();

private:
    Result<void> openCopy(const QString& id, const Page& page);
    QString idOf(const Page& page) const;
    void show(const QString& path, const QByteArray& original, Document::Origin origin, const QString& slug,
              std::optional<Recording> demo);
    void reviewOpenTick();
    void retrySaving();
    void followDisk();
    /// Whether the program's files are missing, so that the game has only those that were read before.
    bool isCutOff() const;
    /// Whether the program has changed.
    bool gather();
    void openOtherSources();
    void commitEdit();
    void run(bool evenIfUnchanged);

    Course m_course;
    Workspace m_workspace;
    Access m_access;
    QString m_learnerName = m_workspace.learnerName();
    ProgressFile m_progress{m_workspace, m_course.id};
    WorkingFiles m_files{m_workspace};
    Ticks m_ticks{m_course, m_files, m_progress};
    QStringList m_news;
    Playback m_playback;
    Comparison m_comparison{m_playback};
    EditPacer m_pacer{m_playback.session()};

    QString m_slug;
    QString m_programId;
    Material m_material;
    Program m_program;
    std::optional<FileProblem> m_programProblem;
    /// By main file, each program as it was left, for when its folder cannot be read.
    std::map<QString, Program> m_leftPrograms;

    FileWatcher m_watcher;
    QTimer m_retry;
    bool m_hasEditsToRun = false;
    bool m_runsOnEdit = true;
};

} // namespace cuaderno
