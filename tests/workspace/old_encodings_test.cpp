// Files that are not Unicode are never guessed at, and keep every byte that is not edited.
#include "session/program.h"
#include "session/source_places.h"
#include "support/environment.h"
#include "workspace/document.h"

using namespace cuaderno;
using namespace cuaderno::test;

class OldEncodingsTest : public QObject {
    Q_OBJECT

    static Document documentOf(const Folder& folder, const QByteArray& bytes) {
        return {Workspace::open(folder.path()).value(), "id", folder.write("a.c", bytes), bytes};
    }

private slots:
    void untilItsEncodingIsChosenAFileRunsButCannotChange() {
        const Folder folder;
        const QByteArray bytes = "a\xF1o \xC3\xB3\r\n";
        Document document = documentOf(folder, bytes);
        QVERIFY(!document.encoding() && !document.problem());
        QCOMPARE(document.text(), "a�o ��\n");
        QCOMPARE(document.source(), bytes.toStdString());
        document.edit("otro");
        QVERIFY(QFile::remove(document.path()));
        document.save();
        QCOMPARE(contentsOf(document.path()), bytes);
    }

    void anEditLeavesTheOtherBytesAlone_data() {
        QTest::addColumn<Encoding>("encoding");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("Windows") << Encoding::Windows1252 << QByteArray("\x80\xA0\r\nX\r\n")
                                 << QByteArray("\x80\xA0\r\n\xF1\r\n!\r\n");
        QTest::newRow("437 and Ctrl+Z")
            << Encoding::Cp437 << QByteArray("\xB5\xFF\r\nX\x1A") << QByteArray("\xB5\xFF\r\n\xA4\r\n!\x1A");
        QTest::newRow("850, padded") << Encoding::Cp850 << QByteArray("\xB5X\n\x1A\0\0", 6)
                                     << QByteArray("\xB5\xA4\n!\n\x1A\0\0", 8);
        QTest::newRow("a mark") << Encoding::Windows1252 << QByteArray("\xEF\xBB\xBF\xE1X")
                                << QByteArray("\xEF\xBB\xBF\xE1\xF1\n!");
        QTest::newRow("mixed line ends") << Encoding::Cp437 << QByteArray("\xA0\r\n\n\rX\r\n\n\r\nz")
                                         << QByteArray("\xA0\r\n\n\r\xA4\r\n!\r\n\n\r\nz");
    }
    void anEditLeavesTheOtherBytesAlone() {
        QFETCH(Encoding, encoding);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Folder folder;
        Document document = documentOf(folder, before);
        document.chooseEncoding(encoding);
        QCOMPARE(document.bytes(), before);
        document.edit(QString(document.text()).replace("X", "ñ\n!"));
        document.save();
        QCOMPARE(contentsOf(document.path()), after);
        QCOMPARE(document.source(), after.toStdString());
    }

    void everyByteOfACodePageComesBack() {
        for (const Encoding encoding : codePages) {
            for (int byte = 1; byte < 256; ++byte) {
                const QByteArray bytes = '<' + QByteArray(1, static_cast<char>(byte)) + '>';
                const auto text = decodeSource(bytes, encoding);
                const bool isUnused = encoding == Encoding::Windows1252 &&
                                      QByteArray("\x81\x8D\x8F\x90\x9D").contains(bytes[1]);
                QCOMPARE(text.has_value(), !isUnused);
                if (text) QCOMPARE(encodeSource(*text, encoding, bytes).value(), bytes);
            }
        }
    }

    void aCharacterThatTheEncodingLacksIsNamedAndKeptUntilConversion() {
        const Folder folder;
        Document document = documentOf(folder, "\xA4\r\n");
        document.chooseEncoding(Encoding::Cp437);
        document.edit("ñ\ná 👾\n");
        document.save();
        QCOMPARE(contentsOf(document.path()), "\xA4\r\n");
        QCOMPARE(document.problem().value().line, 2);
        QVERIFY(document.problem()->cause.contains(QRegularExpression("👾.*U\\+1F47E.* 3,.*CP437")));
        QCOMPARE(document.bytes(), "ñ\r\ná 👾\r\n");

        QVERIFY(document.convertToUtf8());
        document.save();
        QVERIFY(!document.problem());
        QCOMPARE(contentsOf(document.path()), "ñ\r\ná 👾\r\n");
        QCOMPARE(document.textOf(contentsOf(document.history().backups().at(0).path)), "ñ\n");
    }

    void aVersionInAnotherEncodingIsRestoredAsItsBytes() {
        const Folder folder;
        Document document = documentOf(folder, "año");
        QVERIFY(document.restore("a\xA4o"));
        QCOMPARE(contentsOf(document.path()), "a\xA4o");
        QVERIFY(!document.encoding());
        QVERIFY(!document.isSameAs("a\xA5o"));
        QVERIFY(document.restore(contentsOf(document.history().backups().at(0).path)));
        QCOMPARE(document.text(), "año");
        QCOMPARE(document.encoding(), Encoding::Utf8);
    }

    void theChoiceHoldsUntilAnotherEditorConvertsTheFile() {
        const Folder folder;
        Document document = documentOf(folder, "\xA4");
        document.chooseEncoding(Encoding::Cp850);
        folder.write("a.c", "\xA5");
        document.reload();
        QCOMPARE(document.text(), "Ñ");
        folder.write("a.c", "Ñ");
        document.reload();
        QCOMPARE(document.encoding(), Encoding::Utf8);
        QCOMPARE(document.bytes(), "Ñ");
    }

    void columnsCountBytesEvenWhereTheyLookLikeUtf8() {
        std::vector<Diagnostic> diagnostics{{.id = {}, .message = {}, .location = {"a.c", 2, 4}}};
        placeInSource(diagnostics, {{{"a.c", "\xA4\r\xCD\xBB x"}}, {}});
        QCOMPARE(diagnostics[0].location.column, 4);
        QCOMPARE(diagnostics[0].textAfter, "x");
    }
};

CUADERNO_TEST_MAIN(OldEncodingsTest)
#include "old_encodings_test.moc"
