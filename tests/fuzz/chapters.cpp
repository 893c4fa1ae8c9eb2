// A chapter's text, and the other files that a teacher writes: the same bytes as Markdown, program and patch.
#include "course/lesson.h"
#include "course/patch.h"
#include "files/file_io.h"
#include "harness.h"

namespace cuaderno::fuzz {

QByteArrayList seeds() {
    return filesLike("lessons/marciano-a", "*.md") + filesLike("lessons/marciano-a", "*.diff") +
           filesLike("games/marciano", "a.cpp");
}

void tryInput(const QByteArray& bytes) {
    static const Course course = loadCourse(sourcePath("lessons")).value();
    static const Markup markup(sourcePath("app/site/assets/lesson.html"));
    static const QString program = readText(course.chapter("marciano-a")->programFile).value();
    const auto text = decodeText(bytes, {});
    if (!text) return;

    Page page = *course.page("marciano-a");
    page.markdown = "# Título\n" + *text;
    const Lesson lesson = renderLesson(course, page, markup);
    require(!lesson.html.contains("<script"), "a lesson's text stays text");
    sectionsOf(lesson);

    highlightedLines(*text, {});
    for (const Anchor& anchor : {Anchor{"main", {}}, Anchor{{}, "dibujar"}}) {
        if (const auto lines = findAnchor(anchor, *text))
            require(lines->first >= 1 && lines->last <= text->count('\n') + 1, "an anchor is in its file");
        followAnchor(anchor, program, *text);
    }
    std::ignore = applyPatch(program, *text, {});
}

} // namespace cuaderno::fuzz
