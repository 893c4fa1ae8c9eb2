#include "session/recording.h"

#include "files/file_io.h"
#include "protocol/frame.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace cuaderno {
namespace {

using Kind = InputEvent::Kind;

/// Words and quoted strings, up to a comment.
QStringList wordsOf(const QString& line) {
    static const QRegularExpression word(R"("(?:[^"\\]|\\.)*+"|#|[^\s#]+)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList words;
    for (const auto& match : word.globalMatch(line)) {
        if (match.capturedView() == u"#") break;
        words += match.captured();
    }
    return words;
}

std::optional<float> numberIn(const QString& word) {
    bool isNumber = false;
    const float value = word.toFloat(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Quoted strings have JSON's escapes.
std::optional<std::string> stringIn(const QString& word) {
    const QJsonValue value = QJsonDocument::fromJson('[' + word.toUtf8() + ']').array().at(0);
    return value.isString() ? std::optional(value.toString().toStdString()) : std::nullopt;
}

tl::expected<InputEvent, QString> parseEvent(const QStringList& words) {
    const auto expected = [](const QString& example) {
        return tl::unexpected(QObject::tr("expected something like: %1").arg(example));
    };
    bool isNumber = false;
    const int frame = words.front().toInt(&isNumber);
    if (!isNumber || frame < 0)
        return tl::unexpected(QObject::tr("“%1” is not a frame number").arg(words.front().left(40)));

    const QString action = words.value(1).toLower();
    if (action == "press" || action == "release") {
        if (words.size() != 3) return expected("30 " + action + " space");
        const auto key = keyNamed(words[2].toLower().toStdString());
        if (!key)
            return tl::unexpected(QObject::tr("“%1” is not a key; use left, right, up, down, space, enter, "
                                              "escape, backspace, mouse, a letter, a digit or, for a classic "
                                              "listing, one such as tab or f1")
                                      .arg(words[2].left(40)));
        return InputEvent{frame, action == "press" ? Kind::Press : Kind::Release, *key};
    }
    if (action == "move") {
        const auto x = numberIn(words.value(2));
        const auto y = numberIn(words.value(3));
        if (words.size() != 4 || !x || !y) return expected("40 move 160 90.5");
        return InputEvent{.frame = frame, .kind = Kind::Move, .x = *x, .y = *y};
    }
    if (action == "type") {
        const auto text = stringIn(words.value(2));
        if (words.size() != 3 || !text) return expected("50 type \"año\"");
        return InputEvent{.frame = frame, .kind = Kind::Type, .text = *text};
    }
    if (action == "set") {
        const auto value = numberIn(words.value(3));
        if (words.size() != 4 || !value) return expected("60 set gravedad 3.5");
        return InputEvent{.frame = frame,
                          .kind = Kind::Set,
                          .x = *value,
                          .text = stringIn(words[2]).value_or(words[2].toStdString())};
    }
    return tl::unexpected(
        QObject::tr("“%1” is not an event; use press, release, move, type or set").arg(action.left(40)));
}

bool isChoice(const InputEvent& event) {
    return event.frame == 0 && event.kind == Kind::Set;
}

QString inQuotes(const std::string& text) {
    return QJsonDocument(QJsonArray{QString::fromStdString(text)})
        .toJson(QJsonDocument::Compact)
        .mid(1)
        .chopped(1);
}

/// With as many digits as it takes to read back the same number.
QString textOf(float number) {
    std::array<char, 32> digits{};
    return QString::fromLatin1(digits.data(),
                               std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data());
}

QString formatEvent(const InputEvent& event) {
    switch (event.kind) {
    case Kind::Press: return "press " + QString::fromStdString(nameOf(event.key));
    case Kind::Release: return "release " + QString::fromStdString(nameOf(event.key));
    case Kind::Move: return "move " + textOf(event.x) + ' ' + textOf(event.y);
    case Kind::Type: return "type " + inQuotes(event.text);
    case Kind::Set: break;
    }
    return "set " + inQuotes(event.text) + ' ' + textOf(event.x);
}

} // namespace

std::vector<InputEvent> Recording::choices() const {
    std::vector<InputEvent> found;
    std::ranges::copy_if(events, std::back_inserter(found), isChoice);
    return found;
}

void Recording::replaceChoices(const std::vector<InputEvent>& choices) {
    std::erase_if(events, isChoice);
    events.insert(events.begin(), choices.begin(), choices.end());
}

int Recording::demoLength() const {
    if (end) return *end;
    const int lastFrame = events.empty() ? 0 : events.back().frame;
    return std::clamp(lastFrame, 27 * framesPerSecond, limits::frames) + 3 * framesPerSecond;
}

Result<Recording> parseRecording(const QString& text, const QString& path) {
    Recording recording;
    int lineNumber = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++lineNumber;
        const QStringList words = line.isEmpty() ? QStringList() : wordsOf(line.toString());
        if (words.isEmpty()) continue;
        if (words.front().toLower() == "seed") {
            bool isNumber = false;
            recording.seed = words.value(1).toUInt(&isNumber);
            if (!isNumber || words.size() != 2)
                return failure(path, QObject::tr("expected something like: %1").arg("seed 7"), lineNumber);
        } else if (words.front().toLower() == "end") {
            recording.end = words.value(1).toInt();
            if (recording.end < 1 || recording.end > limits::frames || words.size() != 2)
                return failure(path, QObject::tr("expected something like: %1").arg("end 600"), lineNumber);
        } else if (auto event = parseEvent(words)) {
            recording.events.push_back(std::move(*event));
        } else {
            return failure(path, event.error(), lineNumber);
        }
    }
    std::ranges::stable_sort(recording.events, {}, &InputEvent::frame);
    return recording;
}

QString formatRecording(const Recording& recording) {
    QString text = QString("seed %1\n").arg(recording.seed);
    for (const InputEvent& event : recording.events)
        text += QString::number(event.frame) + ' ' + formatEvent(event) + '\n';
    return recording.end ? text + QString("end %1\n").arg(*recording.end) : text;
}

Result<Recording> loadRecording(const QString& path) {
    return readText(path, limits::recordingBytes).and_then([&](const QString& text) {
        return parseRecording(text, path);
    });
}

} // namespace cuaderno
