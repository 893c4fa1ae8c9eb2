#include "workbook/workbook.h"

#include "files/file_io.h"

namespace cuaderno {

Workbook::Workbook(Course course, Workspace workspace)
    : m_course(std::move(course)), m_workspace(std::move(workspace)) {
    m_debounce.setSingleShot(true);
    m_debounce.setTimerType(Qt::PreciseTimer);
    connect(&m_debounce, &QTimer::timeout, this, &Workbook::commitEdit);
    connect(&m_watcher, &FileWatcher::changed, this, [this] {
        m_document->reload();
        // A header or an asset may be what changed.
        if (m_runsOnEdit && !hasEditsToRun() && gather()) m_playback.edit(m_program);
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
    show(documentAt(file, Workspace::idOfFile(file), *text), nullptr, std::nullopt);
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
    show(documentAt(copy, id, *text), chapter, std::move(demo));
    return {};
}

Document& Workbook::documentAt(const QString& path, const QString& id, const QString& original) {
    const auto [entry, isNew] = m_documents.try_emplace(path, path, m_workspace.backupFolderOf(id), original);
    Document& document = entry->second;
    if (isNew) {
        connect(&document, &Document::problemChanged, this, &Workbook::changed);
        connect(&document, &Document::replaced, this, [this, &document] {
            if (&document == m_document) commitEdit();
        });
    }
    document.reload();
    return document;
}

void Workbook::show(Document& document, const Chapter* chapter, std::optional<Recording> demo) {
    m_debounce.stop();
    m_document = &document;
    m_chapter = chapter;
    saveAll();
    m_program = {.sources = {{QFileInfo(document.path()).fileName().toStdString(), {}}}, .assets = {}};
    gather();
    m_playback.open(m_program, std::move(demo));
    emit opened();
    emit changed();
}

void Workbook::edit(QString text) {
    m_document->edit(std::move(text));
    // Longer than a held key's repeat, and too short to feel.
    m_debounce.start(std::chrono::milliseconds(40));
}

void Workbook::setComposing(bool isComposing) {
    if (std::exchange(m_isComposing, isComposing) && !isComposing) m_debounce.start();
}

void Workbook::setRunsOnEdit(bool runsOnEdit) {
    m_runsOnEdit = runsOnEdit;
    if (m_document) commitEdit();
}

void Workbook::commitEdit() {
    if (m_runsOnEdit && !m_isComposing) return run(/*evenIfUnchanged=*/false);
    m_document->save();
    emit changed();
}

void Workbook::rebuildIfNeeded() {
    run(/*evenIfUnchanged=*/m_playback.session().isStale());
}

void Workbook::run(bool evenIfUnchanged) {
    m_debounce.stop();
    m_document->save();
    if (gather() || evenIfUnchanged) m_playback.edit(m_program);
    emit changed();
}

bool Workbook::gather() {
    const QFileInfo file(m_document->path());
    m_runningText = m_document->text();
    auto program = gatherProgram({file.fileName().toStdString(), m_runningText.toStdString()}, file.dir());
    m_programProblem = program ? std::nullopt : std::optional(program.error());
    const bool isNew = program && *program != m_program;
    if (isNew) m_program = std::move(*program);
    m_watcher.watch(pathsOf(m_program, file.dir()));
    return isNew;
}

void Workbook::saveAll() {
    for (auto& [path, document] : m_documents) document.save();
}

std::optional<FileProblem> Workbook::fileProblem() const {
    for (const auto& [path, document] : m_documents) {
        if (document.problem() && (&document == m_document || !document.isSaved())) return document.problem();
    }
    return m_programProblem;
}

bool Workbook::isAllSaved() const {
    return std::ranges::all_of(m_documents, [](const auto& entry) { return entry.second.isSaved(); });
}

} // namespace cuaderno
