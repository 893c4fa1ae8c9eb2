// Reads a course from its folder.
#include "course/course.h"

#include "files/file_io.h"

#include <QDir>
#include <QRegularExpression>

#include <toml++/toml.h>

namespace cuaderno {
namespace {

/// Safe to use as a file name.
bool isPlainName(const QString& name) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9][A-Za-z0-9_-]*\z)");
    return name.contains(plain);
}

/// One table of the manifest. A wrong or missing key throws a FileProblem that names its line.
class Fields {
public:
    Fields(const toml::table& table, QString file, std::initializer_list<std::string_view> known)
        : m_table(table), m_file(std::move(file)) {
        for (const auto& [key, value] : table) {
            if (std::ranges::find(known, key.str()) == known.end())
                reject(key.data(), QObject::tr("“%1” is not a known key; check its spelling"));
        }
    }

    int line() const { return static_cast<int>(m_table.source().begin.line); }

    QString text(const char* key, bool isRequired = true) const {
        const auto value = m_table[key].value<std::string>();
        if (!value && (isRequired || m_table.contains(key)))
            reject(key, QObject::tr("“%1” must be a text in quotes"));
        return QString::fromStdString(value.value_or(""));
    }

    QString name(const char* key) const {
        QString value = text(key);
        if (!isPlainName(value))
            reject(key, QObject::tr("“%1” may hold only unaccented letters, digits and hyphens"));
        return value;
    }

    int number(const char* key) const {
        const int value = m_table[key].value_or(-1);
        if (value < 0) reject(key, QObject::tr("“%1” must be a whole number"));
        return value;
    }

    bool flag(const char* key, bool usual) const {
        if (m_table.contains(key) && !m_table[key].is_boolean())
            reject(key, QObject::tr("“%1” must be true or false, with no quotes"));
        return m_table[key].value_or(usual);
    }

    const toml::array& tables(const char* key) const {
        if (!m_table[key].is_array_of_tables())
            reject(key, QObject::tr("there must be at least one “%1” section"));
        return *m_table[key].as_array();
    }

    [[noreturn]] void reject(const char* key, const QString& cause) const {
        const toml::node* node = m_table.get(key);
        throw FileProblem{m_file, node ? static_cast<int>(node->source().begin.line) : line(),
                          cause.arg(key)};
    }

private:
    const toml::table& m_table;
    QString m_file;
};

void readTextOf(Page& page) {
    const auto markdown = readText(page.textFile, limits::sourceBytes);
    if (!markdown) throw FileProblem(markdown.error());
    static const QRegularExpression heading(R"(\A\s*# +(\S.*))");
    page.markdown = markdown->normalized(QString::NormalizationForm_C);
    const auto title = heading.match(page.markdown);
    if (!title.hasMatch())
        throw FileProblem{page.textFile, 1, QObject::tr("the text must start with “# Its title”")};
    page.title = title.captured(1).trimmed();
}

Exercise readExercise(const QDir& folder, const Chapter& chapter, const Course& course) {
    if (!isPlainName(folder.dirName()))
        throw FileProblem{
            folder.path(), 0,
            QObject::tr("“%1” may hold only unaccented letters, digits and hyphens").arg(folder.dirName())};
    const auto pathOf = [&](const QString& name) {
        QString path = folder.filePath(name);
        if (!course.owns(path))
            throw FileProblem{path, 0, QObject::tr("“%1” is outside the course; move it in").arg(name)};
        return path;
    };
    Exercise exercise;
    exercise.slug = chapter.slug + '/' + folder.dirName();
    exercise.textFile = pathOf("enunciado.md");
    exercise.checkFile = pathOf("comprobar.cpp");
    exercise.programFile = folder.exists("inicio.cpp") ? pathOf("inicio.cpp") : chapter.programFile;
    if (folder.exists("inicio.diff")) exercise.patchFile = pathOf("inicio.diff");
    readTextOf(exercise);
    return exercise;
}

QList<Exercise> readExercises(const Chapter& chapter, const Course& course) {
    const QDir folder(course.folder + '/' + chapter.slug + "/ejercicios");
    QStringList names = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    std::ranges::stable_sort(names, {}, [&](const QString& name) {
        return static_cast<std::size_t>(
            chapter.markdown.indexOf("ejercicios/" + name + '/')); // unlinked ones last
    });
    QList<Exercise> exercises;
    for (const QString& name : std::as_const(names)) {
        if (!folder.exists(name + "/enunciado.md")) continue;
        exercises += readExercise(QDir(folder.filePath(name)), chapter, course);
        exercises.back().label = QString("%1.%2").arg(chapter.number).arg(exercises.size());
    }
    return exercises;
}

Chapter readChapter(const toml::table& table, const QString& part, const Course& course) {
    const Fields fields(table, course.manifestFile(), {"numero", "carpeta", "programa", "minutos", "capas"});
    Chapter chapter;
    chapter.number = fields.number("numero");
    chapter.slug = fields.name("carpeta");
    chapter.part = part;
    chapter.minutes = fields.number("minutos");
    chapter.overlays = fields.text("capas", /*isRequired=*/false);
    chapter.manifestLine = fields.line();
    chapter.textFile = course.folder + '/' + chapter.slug + "/capitulo.md";
    chapter.programFile = QDir::cleanPath(QDir(course.folder).filePath(fields.text("programa")));

    if (course.chapter(chapter.slug))
        fields.reject("carpeta", QObject::tr("another chapter has the same “%1”"));
    if (!course.owns(chapter.textFile) || !QFileInfo(chapter.textFile).isFile())
        fields.reject("carpeta", QObject::tr("“%1” must name a folder of the course that has a capitulo.md"));
    if (!course.owns(chapter.programFile) || !QFileInfo(chapter.programFile).isFile())
        fields.reject("programa", QObject::tr("“%1” must name a file of the course"));

    readTextOf(chapter);
    chapter.exercises = readExercises(chapter, course);
    return chapter;
}

/// Each "## heading" starts a term.
QList<Term> readGlossary(const QString& file) {
    if (!QFileInfo::exists(file)) return {};
    const auto text = readText(file, limits::sourceBytes);
    if (!text) throw FileProblem(text.error());
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    QList<Term> terms;
    for (int number = 1; const QString& line : text->normalized(QString::NormalizationForm_C).split('\n')) {
        if (const QString name = line.mid(3).trimmed(); line.startsWith("## "))
            terms += {name, name.toLower().remove(punctuation).replace(' ', '-'), number, {}};
        else if (!terms.isEmpty())
            terms.back().markdown += line + '\n';
        ++number;
    }
    return terms;
}

/// toml++ has no codes for its errors, only sentences in English.
QString adviceOn(const toml::parse_error& error) {
    const QString sentence = error.what();
    if (sentence.contains("redefine")) return QObject::tr("that key or section is already there");
    if (sentence.contains("escape sequence")) return QObject::tr(R"(in a text, write each \ as \\)");
    if (sentence.contains("parsing table header"))
        return QObject::tr("a section starts with a line such as [[parte]] or [[parte.capitulo]]");
    return QObject::tr("write each line as key = value, with any text between straight quotes (\")");
}

} // namespace

Result<Course> loadCourse(const QString& folder) {
    Course course;
    course.folder = QDir::cleanPath(QDir(folder).absolutePath());
    if (!QFileInfo::exists(course.manifestFile()) && QFileInfo::exists(course.folder + "/lessons"))
        course.folder += "/lessons";
    if (!QFileInfo::exists(course.manifestFile()))
        return failure(folder, QObject::tr("it is not a course: there is no curso.toml in it"));
    const auto text = readText(course.manifestFile(), limits::sourceBytes);
    if (!text) return tl::unexpected(text.error());
    try {
        const toml::table manifest = toml::parse(text->toStdString());
        const Fields top(manifest, course.manifestFile(), {"id", "titulo", "soluciones", "parte"});
        course.id = top.name("id");
        course.title = top.text("titulo");
        course.hasSolutions = top.flag("soluciones", /*usual=*/true);
        if (course.owns(course.glossaryFile())) course.glossary = readGlossary(course.glossaryFile());
        for (const toml::node& partNode : top.tables("parte")) {
            const Fields part(*partNode.as_table(), course.manifestFile(), {"titulo", "capitulo"});
            for (const toml::node& chapter : part.tables("capitulo"))
                course.chapters += readChapter(*chapter.as_table(), part.text("titulo"), course);
        }
    } catch (const toml::parse_error& error) {
        return failure(course.manifestFile(),
                       QObject::tr("it is not valid TOML at column %1: %2")
                           .arg(error.source().begin.column)
                           .arg(adviceOn(error)),
                       static_cast<int>(error.source().begin.line));
    } catch (const FileProblem& problem) {
        return tl::unexpected(problem);
    }
    return course;
}

} // namespace cuaderno
