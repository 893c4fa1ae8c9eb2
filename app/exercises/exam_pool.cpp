#include "exercises/exam_pool.h"

#include "exercises/examiner.h"
#include "session/blocking.h"

#include <QThread>

#include <list>
#include <span>

namespace cuaderno {
namespace {

struct Desk {
    Desk(Compiler::Purpose purpose, const std::shared_ptr<CheckCache>& checks) : examiner(purpose, checks) {}

    Examiner examiner;
    const ExamJob* current = nullptr;
    std::span<const ExamJob> waiting;
};

/// A desk with nothing left takes the far half of the longest queue.
void takeNext(Desk& desk, std::list<Desk>& desks) {
    if (desk.waiting.empty()) {
        auto& longest = std::ranges::max_element(desks, {}, [](const Desk& each) {
                            return each.waiting.size();
                        })->waiting;
        const std::size_t kept = longest.size() / 2;
        desk.waiting = std::exchange(longest, longest.first(kept)).subspan(kept);
    }
    if (desk.waiting.empty()) return;
    desk.current = &desk.waiting.front();
    desk.waiting = desk.waiting.subspan(1);
    desk.examiner.examine(desk.current->prepare());
}

} // namespace

void examineAll(const std::vector<ExamJob>& jobs) {
    if (jobs.empty()) return;
    std::size_t unfinished = jobs.size();
    const auto checks = std::make_shared<CheckCache>();
    constexpr std::size_t worthTheMemory = 100;
    const auto purpose =
        jobs.size() < worthTheMemory ? Compiler::Purpose::Checking : Compiler::Purpose::Grading;
    std::list<Desk> desks;
    // One more than there are cores, since each spends part of its time waiting for a message.
    while (desks.size() < jobs.size() && std::ssize(desks) <= QThread::idealThreadCount()) {
        Desk& desk = desks.emplace_back(purpose, checks);
        QObject::connect(&desk.examiner, &Examiner::judged, &desk.examiner, [&](const Verdict& verdict) {
            desk.current->conclude(verdict);
            takeNext(desk, desks);
            --unfinished;
        });
    }
    desks.front().waiting = jobs;
    for (Desk& desk : desks) takeNext(desk, desks);
    blockUntil([&] { return unfinished == 0; });
}

} // namespace cuaderno
