// Travelling in time.
#include "session/playback.h"
#include "support/play.h"

using namespace cuaderno;
using namespace cuaderno::test;

class PlaybackTest : public QObject {
    Q_OBJECT

    using Kind = InputEvent::Kind;

    static void openHeld(Playback& playback, const QString& body, const QString& recording) {
        playback.open(programOf(gameWith(body + "dibujarNumero(0, 0, x);", "float x = 0;")), std::nullopt);
        playback.load(recordingOf(recording));
        playback.seek(playback.length());
        settle(playback.session());
    }

    static QString shownBy(const Playback& playback) { return textsOf(settle(playback.session())).join('|'); }

    const QString walk = "x += pulsada(Tecla::Derecha);";

private slots:
    void steppingGoesBothWays() {
        Playback playback;
        openHeld(playback, walk, "11 press right\nend 100");
        playback.seek(20);
        playback.step(-1);
        QCOMPARE(shownBy(playback), "9");
        playback.step(1);
        playback.step(1);
        QCOMPARE(shownBy(playback), "11");
        QCOMPARE(playback.length(), 100);
    }

    void watchingThePastKeepsTheFutureAndPlayingReplacesIt() {
        Playback playback;
        openHeld(playback, walk, "11 press right\n50 press a\nend 60");
        const Recording whole = playback.recording();
        playback.setSpeed(4);
        playback.seek(20);
        playback.play();
        QVERIFY(eventually([&] { return !playback.isPlaying(); }));
        QVERIFY(playback.recording() == whole);

        playback.seek(20);
        playback.takeControls();
        QVERIFY(eventually([&] { return playback.moment() > 60; }));
        QVERIFY(playback.recording().events == recordingOf("11 press right\n21 release right").events);
        QCOMPARE(shownBy(playback), "10");
    }

    void afterACrashTheFramesBeforeItCanBeSeen() {
        Playback playback;
        openHeld(playback, "x++; if (x == 30) azar(1, 0);", "end 100");
        QCOMPARE(playback.session().shown().status, Status::Crashed);
        playback.step(-2);
        QCOMPARE(shownBy(playback), "28");
        QCOMPARE(playback.session().landmarks().fault.value(), 30);
    }

    void aHitIsMarkedWhereItBegins() {
        Playback playback;
        openHeld(playback, "mostrarCaja({0, 0, 1, 1}, pulsada(Tecla::A));",
                 "10 press a\n15 release a\n70 press a\nend 100");
        QVERIFY(playback.session().landmarks().hits == (std::set{10, 70}));
    }

    void aLoopGoesOnThroughAnEdit() {
        Playback playback;
        openHeld(playback, walk, "end 190");
        playback.setSpeed(4);
        playback.setLooping(true);
        playback.edit(programOf(gameWith("dibujarTexto(0, 0, \"nuevo\");")));
        for (int lap = 0; lap < 2; ++lap) {
            QVERIFY(eventually([&] { return playback.session().shown().frame == 190; }));
            QVERIFY(eventually([&] { return playback.session().shown().frame == 10; }));
        }
        QCOMPARE(shownBy(playback), "nuevo");
        QCOMPARE(playback.moment(), 190);
    }

    void aSliderReplaysWithoutCompilingAndYieldsToTheCode() {
        Playback playback;
        openHeld(playback, "static float paso = ajuste(\"paso\", 1, 0, 5); x += paso;", "end 100");
        const auto build = playback.session().shownBuild();
        for (const float value : {2.F, 3.F, 9.F}) playback.choose("paso", value);
        QCOMPARE(shownBy(playback), "500");
        QVERIFY(playback.session().shownBuild() == build);

        playback.edit(programOf(gameWith("dibujarNumero(0, 0, ajuste(\"paso\", 2, 0, 5));")));
        QCOMPARE(shownBy(playback), "2");
    }

    void aRecordedSetTakesEffectAtItsFrame() {
        const QString game = gameWith("dibujarNumero(0, 0, ajuste(\"gravedad\", 1, 0, 9));");
        QCOMPARE(textsOf(play(game, 59, "60 set gravedad 3.5")), QStringList{"1"});
        QCOMPARE(textsOf(play(game, 60, "60 set gravedad 3.5")), QStringList{"3.5"});
    }

    void aSavedRecordingReadsBackTheSame() {
        const Recording recording = recordingOf("seed 9\n0 set \"vida máxima\" 0.1\n3 press a\n4 move 1.25 "
                                                "2\n5 type \"\\\"# ñ\\n\"\n6 release a\nend 77");
        QVERIFY(recordingOf(formatRecording(recording)) == recording);
    }

    void onlyLivePlayIsHeard() {
        Playback playback;
        int sounds = 0;
        connect(&playback, &Playback::sounded, this, [&] { ++sounds; });
        openHeld(playback, "sonarTono(440, 10);", "end 10");
        playback.seek(2);
        playback.step(1);
        playback.play();
        QVERIFY(eventually([&] { return !playback.isPlaying(); }));
        QCOMPARE(sounds, 0);
        playback.takeControls();
        QVERIFY(eventually([&] { return sounds > 0; }));
    }
};

CUADERNO_TEST_MAIN(PlaybackTest)
#include "playback_test.moc"
