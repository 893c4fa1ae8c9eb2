#include "workbook/workbook.h"

#include "workspace/own_games.h"

#include <ranges>

namespace cuaderno {

Workbook::Workbook(Course course, Workspace workspace, Access access)
    : m_course(std::move(course)), m_workspace(std::move(workspace)), m_access(access) {
    connect(&m_pacer, &EditPacer::due, this, &Workbook::commitEdit);
    connect(&m_pacer, &EditPacer::typingEnded, this, &Workbook::changed);
    connect(&m_files, &WorkingFiles::changed, this, &Workbook::changed);
    connect(&m_files, &WorkingFiles::replaced, this, [this] {
        m_hasEditsToRun = true;
        commitEdit();
    });
    connect(&m_files, &WorkingFiles::newsCame, this, [this](const QString& news) {
        m_news += news;
        // Queued, so that news of a page that is being opened is told on that page.
        QMetaObject::invokeMethod(this, &Workbook::newsCame, Qt::QueuedConnection);
    });
    connect(&m_watcher, &FileWatcher::changed, this, [this] {
        if (!m_workspace.checkReachable(document()->path())) saveAll(); // which says so, and waits for it
        followDisk();
    });
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(1));
    connect(&m_retry, &QTimer::timeout, this, &Workbook::retrySaving);
    connect(this, &Workbook::changed, this, &Workbook::reviewOpenTick);
}

Workbook::~Workbook() {
    blockSignals(true);
    saveAll();
}

Result<void> Workbook::openPage(const Page& page) {
    return openCopy(idOf(page), page);
}

Result<void> Workbook::openAt(const Bookmark& bookmark) {
    if (!bookmark.ownGame.isEmpty() && openFile(mainFileOfOwnGame(m_workspace, bookmark.ownGame))) return {};
    if (const Page* marked = m_course.page(bookmark.page); marked && openPage(*marked)) return {};
    return openPage(std::as_const(m_course).chapters.front());
}

Result<void> Workbook::openFile(const QString& path) {
    const QString file = m_workspace.resolve(path);
    const auto bytes = readSource(path);
    if (!bytes) return tl::unexpected(bytes.error());
    const auto isOf = [&](const Page& page) {
        return QFileInfo(file) ==
               QFileInfo(m_workspace.folderOf(idOf(page)) + '/' + QFileInfo(page.programFile).fileName());
    };
    for (const Chapter& chapter : std::as_const(m_course.chapters)) {
        if (isOf(chapter) || QFileInfo(chapter.programFile) == QFileInfo(file)) return openPage(chapter);
        if (const auto found = std::ranges::find_if(chapter.exercises, isOf);
            found != chapter.exercises.end())
            return openPage(*found);
    }
    if (m_course.owns(file)) {
        Page loose;
        loose.programFile = file;
        return openCopy(m_workspace.idOfFile(file), loose);
    }
    m_programId = m_workspace.idOfFile(file);
    show(file, *bytes, Document::Origin::Learner, {}, std::nullopt);
    return {};
}

Result<void> Workbook::replaceCourse(Course course) {
    if (course.id != m_course.id)
        return failure(course.manifestFile(), tr("its id has changed; open Cuaderno again"));
    const bool wasOnPage = page() != nullptr;
    m_course = std::move(course);
    emit courseChanged();
    if (!wasOnPage) return {};
    if (!page()) return openAt({});
    return materialOf(*page()) == m_material ? Result<void>() : openPage(*page());
}

void Workbook::setLearnerName(const QString& name) {
    m_learnerName = tidyName(name);
    // Where the name cannot be kept, the hand-in that asks for it is all the more needed.
    std::ignore = m_workspace.setLearnerName(name);
    emit renamed();
}

QString Workbook::idOf(const Page& page) const {
    return (m_course.exercise(page.slug) ? Workspace::idOfExercise : Workspace::idOfChapter)(m_course.id,
                                                                                             page.slug);
}

Result<void> Workbook::openCopy(const QString& id, const Page& page) {
    auto material = materialOf(page);
    if (!material) return tl::unexpected(material.error());
    m_material = std::move(*material);

    // A chapter opens even where nothing can be written: the document then reports that, and keeps trying.
    m_files.oweCopy(id, m_material.program);
    saveAll();
    const QString copy = m_workspace.folderOf(id) + '/' + QFileInfo(page.programFile).fileName();
    if (m_files.lacksCopy(id)) m_leftPrograms.try_emplace(copy, m_material.program);
    m_programId = id;
    show(copy, QByteArray::fromStdString(m_material.program.sources.front().bytes), Document::Origin::Course,
         page.slug, m_material.demo);
    return {};
}

void Workbook::show(const QString& path, const QByteArray& original, Document::Origin origin,
                    const QString& slug, std::optional<Recording> demo) {
    m_pacer.cancel();
    m_pacer.finishTyping();
    if (document()) m_leftPrograms[document()->path()] = m_program;
    m_files.setOpen({});
    m_files.setOpen({&m_files.documentAt(m_programId, path, original, origin)});
    m_slug = slug;
    if (page()) document()->setOriginal(original);
    saveAll();
    m_program = {.sources = {{nameOf(*document()).toStdString(), {}}}, .assets = {}};
    if (auto left = m_leftPrograms.extract(path); left && isCutOff()) m_program = std::move(left.mapped());
    gather();
    m_playback.open(m_program, std::move(demo));
    emit opened();
    emit changed();
}

QString Workbook::nameOf(const Document& document) const {
    return QFileInfo(documents().front()->path()).dir().relativeFilePath(document.path());
}

std::vector<File> Workbook::editedSources() const {
    std::vector<File> sources;
    for (const Document* open : documents())
        sources.push_back({nameOf(*open).toStdString(), open->text().toStdString()});
    return sources;
}

bool Workbook::isBlank() const {
    return document() && QStringView(document()->text()).trimmed().isEmpty();
}

void Workbook::edit(Document& document, QString text, EditPacer::Gesture gesture) {
    document.edit(std::move(text));
    m_hasEditsToRun = true;
    m_pacer.note(gesture);
}

void Workbook::setRunsOnEdit(bool runsOnEdit) {
    m_runsOnEdit = runsOnEdit;
    if (document()) commitEdit();
}

void Workbook::commitEdit() {
    if (m_runsOnEdit && !m_pacer.isComposing()) return run(/*evenIfUnchanged=*/false);
    saveAll();
    emit changed();
}

void Workbook::rebuildIfNeeded() {
    run(/*evenIfUnchanged=*/m_playback.session().isStale());
}

void Workbook::run(bool evenIfUnchanged) {
    m_pacer.cancel();
    // The compiler can work while the main file's save waits for the disk. What the others name is read from
    // there.
    if (!std::ranges::all_of(documents() | std::views::drop(1), &Document::isSaved)) saveAll();
    if (gather() || evenIfUnchanged) m_playback.edit(m_program);
    saveAll();
    emit changed();
}

void Workbook::followDisk() {
    m_files.reloadOpen();
    // An asset may be what changed, or a file that was missing.
    if (m_runsOnEdit && !m_hasEditsToRun && gather()) m_playback.edit(m_program);
    emit changed();
}

bool Workbook::isCutOff() const {
    return !QFileInfo(document()->path()).dir().exists() || m_files.lacksCopy(m_programId);
}

bool Workbook::lacksAbsentFile() const {
    const auto isAboutFile = [](const Diagnostic& diagnostic) {
        return diagnostic.id == "unknown-picture" || diagnostic.id == "err_pp_file_not_found";
    };
    return std::ranges::any_of(m_playback.session().latest().diagnostics, isAboutFile) && document() &&
           isCutOff();
}

bool Workbook::gather() {
    const QFileInfo file(document()->path());
    m_hasEditsToRun = false;
    const File main{file.fileName().toStdString(), document()->source()};
    auto program = isCutOff() ? Result<Program>(m_program) : gatherProgram(main, file.dir());
    if (program) {
        program->sources.front() = main;
        program = m_files.withEdits(std::move(*program), file.dir());
    }
    if (const auto lacking = m_files.lackingCharacter()) program = tl::unexpected(*lacking);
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
        const QString original = page() ? QFileInfo(page()->programFile).dir().filePath(name) : QString();
        const bool isOfCourse = QFileInfo::exists(original);
        const QString path = folder.filePath(name);
        open += &m_files.documentAt(m_programId, path,
                                    readSource(isOfCourse ? original : path).value_or(QByteArray()),
                                    isOfCourse ? Document::Origin::Course : Document::Origin::Learner);
    }
    if (open == documents()) return;
    m_files.setOpen(open);
    emit documentsChanged();
}

void Workbook::achieve(const Standing& standing) {
    if (const auto saved = m_progress.raise(m_slug, standing); !saved) {
        m_news += tr("Your progress is not saved. %1").arg(saved.error().text());
        m_retry.start();
    }
    if (exercise()) m_ticks.review(*exercise());
    emit progressed();
}

void Workbook::reviewOpenTick() {
    if (document() && exercise() && m_ticks.review(*exercise())) emit progressed();
}

void Workbook::markPlace(std::optional<int> position) {
    const bool isOwnGame = m_programId.startsWith(Workspace::idOfOwnGame({}));
    if (!page() && !isOwnGame) return;
    const Bookmark left = m_progress.bookmark();
    // If it cannot be saved, neither can the documents, and they say so.
    std::ignore = m_progress.setBookmark({m_slug, isOwnGame ? m_programId.section('/', 1) : QString(),
                                          position.value_or(left.page == m_slug ? left.position : 0)});
}

Result<HandIn> Workbook::collectWork() {
    saveAll();
    // What could not be saved is what most needs to get out.
    return collectHandIn(m_workspace, m_course.id, m_progress.standings()).map([this](const HandIn& work) {
        return m_files.withEdits(work);
    });
}

Result<Imported> Workbook::importWork(const HandIn& handIn) {
    saveAll();
    auto imported = importFiles(handIn, m_workspace);
    if (!imported) return imported;
    if (m_learnerName.isEmpty()) setLearnerName(handIn.name);
    const auto merged = m_progress.merge(standingsOf(handIn));
    m_files.reloadOpen();
    m_ticks.reviewAll();
    emit progressed();
    return merged.map([&] { return *imported; });
}

QStringList Workbook::takeNews() {
    if (const QString aside = m_progress.takeSetAside(); !aside.isEmpty())
        m_news += tr("The list of your solved exercises was damaged, and has been set aside as %1. Your code "
                     "is whole: check each exercise again to tick it.")
                      .arg(aside);
    return std::exchange(m_news, {});
}

void Workbook::saveAll() {
    const bool areFilesSaved = m_files.saveAll();
    if (!m_progress.isSaved()) std::ignore = m_progress.save();
    if (!areFilesSaved || !m_progress.isSaved()) m_retry.start();
}

void Workbook::retrySaving() {
    saveAll();
    m_watcher.attach();
    if (!m_retry.isActive()) {
        m_ticks.reviewAll(); // those that were opened without their files
        emit progressed();
    }
    if (document()) followDisk();
    emit newsCame();
}

std::optional<FileProblem> Workbook::fileProblem() const {
    const auto problem = m_files.problem();
    return problem ? problem : m_programProblem;
}

} // namespace cuaderno
