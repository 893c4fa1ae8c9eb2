// A .rec file.
#include "files/file_io.h"
#include "harness.h"
#include "session/recording.h"

namespace cuaderno::fuzz {

QByteArrayList seeds() {
    return filesLike("games", "*.rec")
           << "seed 7\n40 move 160 90.5\n50 type \"a\\u00f1o\"\n0 set \"a b\" 3.5 # c\nend 90\n";
}

void tryInput(const QByteArray& bytes) {
    const auto recording =
        decodeText(bytes, {}).and_then([](const QString& text) { return parseRecording(text, {}); });
    if (!recording) return require(!recording.error().cause.isEmpty(), "a refusal has a cause");
    require(recording->demoLength() > 0, "a demo has frames");
    require(parseRecording(formatRecording(*recording), {}) == *recording,
            "a recording reads back as it was saved");
}

} // namespace cuaderno::fuzz
