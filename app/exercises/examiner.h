// Runs a check in a judge process, and plays the learner's program as the judge orders. Only the judge's
// rulings count: nothing that the program prints or does can stand for one.
#pragma once

#include "exercises/exam.h"
#include "session/compiler.h"
#include "session/probe.h"

namespace cuaderno {

/// Checks that have been compiled, by their sources.
using CheckCache = QHash<QByteArray, std::shared_ptr<const Build>>;

class Examiner : public QObject {
    Q_OBJECT

public:
    explicit Examiner(Compiler::Purpose purpose = Compiler::Purpose::Checking,
                      std::shared_ptr<CheckCache> checks = std::make_shared<CheckCache>());

    /// Compiles a check ahead of its first exam. Abandons any exam under way.
    void prepare(const Program& check);
    /// Abandons any earlier exam, and always leads to one judged().
    void examine(Exam exam);

signals:
    void judged(const cuaderno::Verdict& verdict);

private:
    /// One run of the learner's program.
    struct Match {
        PlayOrder order{};
        Recording recording{};
        OwnedGame game{};
        /// Why the program is no longer running, and in which frame.
        QString stop{};
        int stopFrame = 0;
    };

    struct Sitting {
        Exam exam;
        /// For when something kills one of its processes.
        int triesLeft = 0;
        std::shared_ptr<const Build> build{};
        PrivateFolder judgeFolder{};
        OwnedHelper judge{};
        Match match{};
        /// A program that has hung once is not given the time to hang again.
        bool hasHung = false;
        Verdict verdict{};
    };

    using Builder = std::function<void(const tl::expected<std::shared_ptr<const Build>, QString>&)>;
    void build(const Program& program, Builder then);
    void cancel();
    void sit(Exam exam, int triesLeft);
    void sitAgain();
    void buildCheck(const Program& check, const Builder& then);
    void buildProgram(const std::shared_ptr<const Build>& check);
    void startJudge(const Build& check);
    void hear(const Message& message);
    void obey(const PlayOrder& order);
    void launch(std::shared_ptr<const Build> build);
    void relay(const Report& report);
    void stopMatch(const QString& cause, int frame);
    void checkTime();
    void note(const Ruling& ruling);
    void giveUpOnEndlessCheck();
    void finish(Verdict::Obstacle obstacle, const QString& cause = {});
    void announce();

    std::shared_ptr<CheckCache> m_checks;
    Compiler m_compiler;
    std::function<void(const BuildResult&)> m_onBuilt;
    std::unique_ptr<Sitting> m_sitting;
    QTimer m_clock;
    Probe m_camera;
};

} // namespace cuaderno
