// A .entrega file.
#include "harness.h"
#include "workspace/hand_in.h"

#include <QDir>

namespace cuaderno::fuzz {

QByteArrayList seeds() {
    const QDateTime made(QDate(2027, 1, 1), QTime(12, 0));
    const HandIn handIn{
        "Íñigo",
        "c",
        made,
        {{"c/uno/dos", {true, 1, {{"3f2a", 1}}}}},
        {{"ejercicios/c/uno/dos/a.cpp", "int main() {}", made}, {"juegos/Mío/juego.cpp", "", made}}};
    return {encodeHandIn(handIn, {}).value()};
}

void tryInput(const QByteArray& bytes) {
    const auto handIn = parseHandInOf("c", bytes, {});
    if (!handIn) return require(!handIn.error().cause.isEmpty(), "a refusal has a cause");
    for (const HandIn::Entry& file : handIn->files) {
        const QString path = "/trabajo/" + file.path;
        require(QDir::cleanPath(path) == path && !path.contains("/."),
                "no file is hidden or outside the workspace");
    }
    standingsOf(*handIn);
    const auto again = parseHandInOf("c", encodeHandIn(*handIn, {}).value(), {});
    require(again && again->standings == handIn->standings && again->files.size() == handIn->files.size(),
            "a hand-in reads back as it was saved");
}

} // namespace cuaderno::fuzz
