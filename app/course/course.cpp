#include "course/course.h"

#include "files/file_io.h"

#include <QDir>
#include <QRegularExpression>

#include <toml++/toml.h>

namespace cuaderno {
namespace {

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

    /// Safe to use as a file name.
    QString name(const char* key) const {
        static const QRegularExpression plain(R"(\A[A-Za-z0-9][A-Za-z0-9_-]*\z)");
        QString value = text(key);
        if (!value.contains(plain))
            reject(key, QObject::tr("“%1” may hold only unaccented letters, digits and hyphens"));
        return value;
    }

    int number(const char* key) const {
        const int value = m_table[key].value_or(-1);
        if (value < 0) reject(key, QObject::tr("“%1” must be a whole number"));
        return value;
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

    const auto markdown = readText(chapter.textFile, limits::sourceBytes);
    if (!markdown) throw markdown.error();
    static const QRegularExpression heading(R"(\A\s*# +(\S.*))");
    const auto title = heading.match(*markdown);
    if (!title.hasMatch())
        throw FileProblem{chapter.textFile, 1, QObject::tr("a chapter starts with “# Its title”")};
    chapter.title = title.captured(1).trimmed();
    chapter.markdown = *markdown;
    return chapter;
}

/// Each "## heading" starts a term.
QList<Term> readGlossary(const QString& file) {
    if (!QFileInfo::exists(file)) return {};
    const auto text = readText(file, limits::sourceBytes);
    if (!text) throw text.error();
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

} // namespace

QString Course::manifestFile() const {
    return folder + "/curso.toml";
}

QString Course::glossaryFile() const {
    return folder + "/glosario.md";
}

const Term* Course::term(const QString& slug) const {
    const auto found =
        std::ranges::find(glossary, slug.normalized(QString::NormalizationForm_C), &Term::slug);
    return found == glossary.end() ? nullptr : &*found;
}

const Chapter* Course::chapter(const QString& slug) const {
    const auto found = std::ranges::find(chapters, slug, &Chapter::slug);
    return found == chapters.end() ? nullptr : &*found;
}

const Chapter* Course::neighbour(const Chapter& chapter, int steps) const {
    const auto index = &chapter - chapters.constData() + steps;
    return index >= 0 && index < chapters.size() ? &chapters[index] : nullptr;
}

const Chapter* Course::previousStep(const Chapter& chapter) const {
    const Chapter* before = neighbour(chapter, -1);
    return before && QFileInfo(before->programFile).path() == QFileInfo(chapter.programFile).path() ? before
                                                                                                    : nullptr;
}

QStringList Course::folders() const {
    return {folder, QDir::cleanPath(folder + "/../games")};
}

bool Course::owns(const QString& path) const {
    return std::ranges::any_of(folders(), [&](const QString& own) { return isInside(path, own); });
}

Result<Course> loadCourse(const QString& folder) {
    Course course;
    course.folder = QDir::cleanPath(QDir(folder).absolutePath());
    const auto text = readText(course.manifestFile(), limits::sourceBytes);
    if (!text) return tl::unexpected(text.error());
    try {
        const toml::table manifest = toml::parse(text->toStdString());
        const Fields top(manifest, course.manifestFile(), {"id", "titulo", "parte"});
        course.id = top.name("id");
        course.title = top.text("titulo");
        if (course.owns(course.glossaryFile())) course.glossary = readGlossary(course.glossaryFile());
        for (const toml::node& partNode : top.tables("parte")) {
            const Fields part(*partNode.as_table(), course.manifestFile(), {"titulo", "capitulo"});
            for (const toml::node& chapter : part.tables("capitulo"))
                course.chapters += readChapter(*chapter.as_table(), part.text("titulo"), course);
        }
    } catch (const toml::parse_error& error) {
        return failure(course.manifestFile(), QObject::tr("it is not valid TOML (%1)").arg(error.what()),
                       static_cast<int>(error.source().begin.line));
    } catch (const FileProblem& problem) {
        return tl::unexpected(problem);
    }
    return course;
}

QString demoFileOf(const QString& programFile) {
    const QFileInfo program(programFile);
    return program.dir().filePath(program.completeBaseName() + ".rec");
}

} // namespace cuaderno
