#include "workspace/document.h"

#include "files/file_io.h"

#include <QFileInfo>

namespace cuaderno {

Document::Document(Workspace workspace, const QString& programId, QString path, QByteArray original,
                   Origin origin)
    : m_workspace(std::move(workspace)), m_path(std::move(path)),
      m_history(m_workspace, programId, QFileInfo(m_path).fileName()), m_original(std::move(original)),
      m_origin(origin), m_model(m_original), m_text(textOf(m_original)), m_savedText(m_text) {
    m_encoding = encodingOf(m_original);
    reload();
}

std::optional<Encoding> Document::encodingOf(const QByteArray& version) const {
    const bool isAscii = std::ranges::all_of(version, [](uchar byte) { return byte < 128; });
    if (isAscii) return m_encoding.value_or(Encoding::Utf8);
    if (version.isValidUtf8()) return Encoding::Utf8;
    return m_codePage && decodeSource(version, *m_codePage) ? m_codePage : std::nullopt;
}

QString Document::textOf(const QByteArray& version) const {
    const auto encoding = encodingOf(version);
    return encoding ? decodeSource(version, *encoding).value_or(QString()) : sketchOfSource(version);
}

bool Document::isSameAs(const QByteArray& version) const {
    return version == bytes() ||
           (m_encoding && encodingOf(version) == m_encoding && textOf(version) == m_text);
}

bool Document::isOnDisk() const {
    return isSaved() && QFileInfo::exists(m_path);
}

bool Document::needsBackup(const QString& text) const {
    return !text.isEmpty() && (m_origin == Origin::Learner || text != original());
}

void Document::chooseEncoding(Encoding codePage) {
    const auto text = decodeSource(m_model, codePage);
    if (!text || !isSaved()) return;
    m_encoding = m_codePage = codePage;
    m_text = m_savedText = *text;
    emit replaced();
    emit reread();
}

std::optional<FileProblem> Document::lackingCharacter() const {
    if (!m_encoding || m_encoding == Encoding::Utf8) return std::nullopt;
    const auto encoded = encodeSource(m_text, *m_encoding, {});
    if (encoded) return std::nullopt;
    const QString before = m_text.left(encoded.error());
    const char32_t character = m_text.mid(before.size(), 2).toUcs4().value(0);
    // Its number too, since it may be invisible.
    return FileProblem{
        m_path, static_cast<int>(before.count('\n')) + 1,
        tr("“%1” (%2), in column %3, does not exist in %4; remove it, or convert the file")
            .arg(QString::fromUcs4(&character, 1), QString::asprintf("U+%04X", uint{character}),
                 QString::number(before.size() - before.lastIndexOf('\n')), nameOf(*m_encoding))};
}

Result<void> Document::convertToUtf8() {
    if (!m_encoding) return {};
    return m_history.keep(m_model).map([this] { m_encoding = Encoding::Utf8; });
}

QByteArray Document::bytes() const {
    if (!m_encoding) return m_model;
    const auto encoded = encodeSource(m_text, *m_encoding, m_model);
    return encoded ? *encoded : encodeSource(m_text, Encoding::Utf8, m_model).value_or(m_text.toUtf8());
}

std::string Document::source() const {
    return m_encoding == Encoding::Utf8 ? m_text.toStdString() : bytes().toStdString();
}

void Document::edit(QString text) {
    if (m_encoding) m_text = std::move(text);
}

Result<void> Document::replace(QString text) {
    if (text == m_text || !m_encoding) return {};
    if (needsBackup(m_text)) {
        if (auto kept = backUp(); !kept) return kept;
    }
    m_text = std::move(text);
    emit replaced();
    return {};
}

Result<void> Document::restore(const QByteArray& version) {
    if (m_encoding && encodingOf(version) == m_encoding) return replace(textOf(version));
    reload(); // so that what another editor has just saved is in the backup
    return backUp().and_then([&] { return m_workspace.write(m_path, version); }).map([&] {
        m_savedText = m_text; // it is in the backup, so nothing is displaced
        m_savedBytes.reset();
        reload();
    });
}

void Document::save() {
    if (m_isFailing) reload(); // a stick may come back with work that the learner has not seen
    // Going back to the saved text also settles a save that was failing.
    const bool isOwed = !isOnDisk();
    if (!isOwed && !m_isFailing) return;
    const Result<void> outcome = isOwed ? write() : Result<void>();
    m_isFailing = !outcome;
    setProblem(outcome);
}

void Document::reload() {
    if (!QFileInfo::exists(m_path)) return; // the next save brings it back
    const auto read = readSource(m_path);
    if (!read) return setProblem(tl::unexpected(read.error()));
    if (*read == m_savedBytes) return;
    const auto encoding = encodingOf(*read);
    const QString text = textOf(*read);
    const bool isNewText = text != m_savedText || !encoding;
    const bool displaces = isNewText && !isSaved() && text != m_text;
    if (displaces) {
        if (const auto kept = backUp(); !kept) return setProblem(kept);
    }
    m_savedBytes = m_model = *read;
    m_savedText = text;
    const bool isReread = std::exchange(m_encoding, encoding) != encoding;
    const bool isReplaced = isNewText && std::exchange(m_text, text) != text;
    if (!m_isFailing) setProblem({});
    if (isReplaced) emit replaced();
    if (isReread) emit reread();
    if (displaces) emit displaced();
}

Result<void> Document::write() {
    if (const auto lacking = lackingCharacter()) return tl::unexpected(*lacking);
    if (QFileInfo::exists(m_path)) {
        const auto present = readBytes(m_path);
        if (!present) return tl::unexpected(present.error());
        if (*present != m_savedBytes) {
            if (auto kept = m_history.keep(*present); !kept) return kept;
            m_savedBytes = *present;
        }
    }
    if (m_savedBytes && m_backupDue.hasExpired()) {
        m_backupDue.setRemainingTime(std::chrono::minutes(5));
        if (needsBackup(m_savedText))
            std::ignore = m_history.keep(*m_savedBytes); // the new text matters more
    }
    const QByteArray encoded = bytes();
    if (static_cast<std::size_t>(encoded.size()) > limits::sourceBytes)
        return tooLarge(m_path, limits::sourceBytes);
    return m_workspace.write(m_path, encoded).map([&] {
        m_savedBytes = m_model = encoded;
        m_savedText = m_text;
    });
}

void Document::setProblem(const Result<void>& outcome) {
    const auto problem = outcome ? std::nullopt : std::optional(outcome.error());
    if (std::exchange(m_problem, problem) != problem) emit problemChanged();
}

} // namespace cuaderno
