#include "workbook/workbook.h"

#include "files/file_io.h"

#include <ranges>

namespace cuaderno {

Workbook::Workbook(Course course, Workspace workspace)
    : m_course(std::move(course)), m_workspace(std::move(workspace)) {
    m_debounce.setSingleShot(true);
    m_debounce.setTimerType(Qt::PreciseTimer);
    connect(&m_debounce, &QTimer::timeout, this, &Workbook::commitEdit);
    m_typing.setSingleShot(true);
    m_typing.setInterval(std::chrono::milliseconds(900));
    connect(&m_typing, &QTimer::timeout, this, &Workbook::changed);
    connect(&m_playback.session(), &Session::settled, this, [this] {
        if (m_isDragWaiting) m_debounce.start(0);
    });
    connect(&m_watcher, &FileWatcher::changed, this, [this] {
        for (Document* open : QList(m_open)) open->reload();
        // An asset may be what changed, or a file that was missing.
        if (m_runsOnEdit && !m_hasEditsToRun && gather()) m_playback.edit(m_program);
    });
}

Workbook::~Workbook() {
    blockSignals(true);
    saveAll();
}

Result<void> Workbook::openChapter(const Chapter& chapter) {
    return openCopy(Workspace::idOfChapter(m_course.id, chapter.slug), chapter.programFile, &chapter);
}

Result<void> Workbook::openFile(const QString& path) {
    const QString file = QFileInfo(path).canonicalFilePath();
    const auto text = readText(path, limits::sourceBytes);
    if (!text) return tl::unexpected(text.error());
    for (const Chapter& chapter : std::as_const(m_course.chapters)) {
        const QString copy = m_workspace.folderOf(Workspace::idOfChapter(m_course.id, chapter.slug)) + '/' +
                             QFileInfo(chapter.programFile).fileName();
        if (QFileInfo(chapter.programFile) == QFileInfo(file) || QFileInfo(copy) == QFileInfo(file))
            return openChapter(chapter);
    }
    if (m_course.owns(file)) return openCopy(Workspace::idOfFile(file), file, nullptr);
    m_programId = Workspace::idOfFile(file);
    show(file, *text, nullptr, std::nullopt);
    return {};
}

Result<void> Workbook::openCopy(const QString& id, const QString& programFile, const Chapter* chapter) {
    const auto text = readText(programFile, limits::sourceBytes);
    if (!text) return tl::unexpected(text.error());
    const auto original = loadProgram(programFile);
    if (!original) return tl::unexpected(original.error());
    std::optional<Recording> demo;
    if (QFileInfo::exists(demoFileOf(programFile))) {
        const auto loaded = loadRecording(demoFileOf(programFile));
        if (!loaded) return tl::unexpected(loaded.error());
        demo = *loaded;
    }

    // A chapter opens even where nothing can be written: the document then reports that, and keeps trying.
    for (const auto* files : {&original->sources, &original->assets})
        std::ignore = m_workspace.provide(id, *files);
    const QString copy = m_workspace.folderOf(id) + '/' + QFileInfo(programFile).fileName();
    m_programId = id;
    show(copy, *text, chapter, std::move(demo));
    return {};
}

Document& Workbook::documentAt(const QString& path, const QString& original) {
    const auto [entry, isNew] =
        m_documents.try_emplace(path, path, m_workspace.backupFolderOf(m_programId), original);
    Document& document = entry->second;
    if (isNew) {
        connect(&document, &Document::problemChanged, this, &Workbook::changed);
        connect(&document, &Document::replaced, this, [this, &document] {
            if (!m_open.contains(&document)) return;
            m_hasEditsToRun = true;
            commitEdit();
        });
    }
    if (!m_open.contains(&document)) document.reload();
    return document;
}

void Workbook::show(const QString& path, const QString& original, const Chapter* chapter,
                    std::optional<Recording> demo) {
    m_debounce.stop();
    m_typing.stop();
    m_open.clear();
    m_open = {&documentAt(path, original)};
    m_chapter = chapter;
    saveAll();
    m_program = {.sources = {{nameOf(*document()).toStdString(), {}}}, .assets = {}};
    gather();
    m_playback.open(m_program, std::move(demo));
    emit opened();
    emit changed();
}

QString Workbook::nameOf(const Document& document) const {
    return QFileInfo(m_open.front()->path()).dir().relativeFilePath(document.path());
}

std::vector<File> Workbook::editedSources() const {
    std::vector<File> sources;
    for (const Document* open : m_open)
        sources.push_back({nameOf(*open).toStdString(), open->text().toStdString()});
    return sources;
}

void Workbook::edit(Document& document, QString text, Gesture gesture) {
    using namespace std::chrono_literals;
    document.edit(std::move(text));
    m_hasEditsToRun = true;
    if (gesture == Gesture::Typing) {
        m_typing.start();
        m_debounce.start(40ms); // longer than a held key's repeat, and too short to feel
    } else if (!std::exchange(m_isDragWaiting, true)) {
        // A value that hangs the game must not hold up the next one.
        m_debounce.start(m_playback.session().isSettled() ? 0ms : 300ms);
    }
}

void Workbook::finishTyping() {
    if (!isTyping()) return;
    m_typing.stop();
    emit changed();
}

void Workbook::setComposing(bool isComposing) {
    if (std::exchange(m_isComposing, isComposing) && !isComposing) m_debounce.start();
}

void Workbook::setRunsOnEdit(bool runsOnEdit) {
    m_runsOnEdit = runsOnEdit;
    if (document()) commitEdit();
}

void Workbook::commitEdit() {
    m_isDragWaiting = false;
    if (m_runsOnEdit && !m_isComposing) return run(/*evenIfUnchanged=*/false);
    saveAll();
    emit changed();
}

void Workbook::rebuildIfNeeded() {
    run(/*evenIfUnchanged=*/m_playback.session().isStale());
}

void Workbook::run(bool evenIfUnchanged) {
    m_debounce.stop();
    saveAll();
    if (gather() || evenIfUnchanged) m_playback.edit(m_program);
    emit changed();
}

bool Workbook::gather() {
    const QFileInfo file(document()->path());
    m_hasEditsToRun = false;
    m_isDragWaiting = false;
    auto program =
        gatherProgram({file.fileName().toStdString(), document()->text().toStdString()}, file.dir());
    m_programProblem = program ? std::nullopt : std::optional(program.error());
    const bool isNew = program && *program != m_program;
    if (isNew) m_program = std::move(*program);
    m_watcher.watch(pathsOf(m_program, file.dir()));
    openOtherSources();
    return isNew;
}

void Workbook::openOtherSources() {
    const QDir folder = QFileInfo(document()->path()).dir();
    QList<Document*> open{document()};
    for (const File& source : m_program.sources | std::views::drop(1)) {
        const QString name = QString::fromStdString(source.name);
        const QString original =
            m_chapter ? QFileInfo(m_chapter->programFile).dir().filePath(name) : QString();
        open += &documentAt(
            folder.filePath(name),
            readText(QFileInfo::exists(original) ? original : folder.filePath(name)).value_or(QString()));
    }
    if (std::exchange(m_open, open) != open) emit documentsChanged();
}

void Workbook::saveAll() {
    for (auto& [path, kept] : m_documents) {
        // A file that the learner has deleted comes back only while it is open.
        if (m_open.contains(&kept) || !kept.isSaved() || kept.problem()) kept.save();
    }
}

std::optional<FileProblem> Workbook::fileProblem() const {
    for (const auto& [path, kept] : m_documents) {
        if (kept.problem() && (m_open.contains(&kept) || !kept.isSaved())) return kept.problem();
    }
    return m_programProblem;
}

bool Workbook::isAllSaved() const {
    return std::ranges::all_of(m_documents, [](const auto& entry) { return entry.second.isSaved(); });
}

} // namespace cuaderno
