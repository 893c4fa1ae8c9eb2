#include "support/classroom.h"

#include "authoring/course_files.h"

namespace cuaderno::test {

QString writeNewCourse(const Folder& folder) {
    if (!QFileInfo::exists(folder.filePath("clase")) && !startCourse(folder.filePath("clase")))
        qFatal("cannot write the course");
    return folder.filePath("clase");
}

QByteArray ballWith(const QByteArray& line) {
    return contentsOf(sourcePath("app/authoring/new_course/pelota/pelota.cpp"))
        .replace("if (x > 320) x = 0;", line);
}

QByteArray bouncingBall() {
    return ballWith("if (x < 0 || x > 320) velocidad *= -1;");
}

HandIn handInOf(const QString& name, const QByteArray& code, int day) {
    const QDateTime made(QDate(2027, 1, day), QTime(12, 0));
    return {name, "clase", made, {}, {{"ejercicios/clase/pelota/rebote/pelota.cpp", code, made}}};
}

QByteArray bytesOf(const HandIn& handIn) {
    return encodeHandIn(handIn, {}).value();
}

} // namespace cuaderno::test
