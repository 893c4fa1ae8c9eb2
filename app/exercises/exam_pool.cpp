#include "exercises/exam_pool.h"

#include "exercises/examiner.h"

#include <QEventLoop>
#include <QThread>

#include <list>

namespace cuaderno {

void examineAll(const std::vector<ExamJob>& jobs) {
    QEventLoop loop;
    auto next = jobs.begin();
    std::size_t unfinished = jobs.size();
    QHash<const Examiner*, const ExamJob*> underWay;
    const auto takeNext = [&](Examiner& examiner) {
        if (next == jobs.end()) return;
        underWay[&examiner] = &*next;
        examiner.examine((next++)->prepare());
    };

    const auto checks = std::make_shared<CheckCache>();
    std::list<Examiner> examiners;
    // One more than there are cores, since each spends part of its time waiting for a message.
    while (next != jobs.end() && std::ssize(examiners) <= QThread::idealThreadCount()) {
        Examiner& examiner = examiners.emplace_back(checks);
        QObject::connect(&examiner, &Examiner::judged, &loop, [&](const Verdict& verdict) {
            underWay[&examiner]->conclude(verdict);
            takeNext(examiner);
            if (--unfinished == 0) loop.quit();
        });
        takeNext(examiner);
    }
    if (unfinished > 0) loop.exec();
}

} // namespace cuaderno
