#include "runtime/native/clocks.h"

#include "runtime/core/chance.h"
#include "runtime/core/stage.h"
#include "runtime/core/virtual_clock.h"
#include "runtime/native/dialect.h"

#include <ctime>
#include <span>
#include <sys/time.h>

namespace cuaderno::runtime {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

timespec timespecOf(nanoseconds time) {
    return {time / 1s, (time % 1s).count()};
}

int getTime(clockid_t clock, timespec* result) {
    *result = timespecOf(clock == CLOCK_REALTIME ? calendarNow() : steadyNow());
    return 0;
}

int getTimespec(timespec* result, int base) {
    getTime(CLOCK_REALTIME, result);
    return base;
}

int getTimeOfDay(timeval* result) {
    const timespec now = timespecOf(calendarNow());
    *result = {now.tv_sec, now.tv_nsec / 1000};
    return 0;
}

time_t getSeconds(time_t* result) {
    const time_t now = calendarNow() / 1s;
    if (result) *result = now;
    return now;
}

clock_t getTicks() {
    static_assert(CLOCKS_PER_SEC == 1s / 1us);
    return steadyNow() / 1us;
}

int sleepFor(const timespec* time) {
    constexpr time_t longest = 1'000'000'000;
    dialect::sleep(std::chrono::seconds(std::min(time->tv_sec, longest)) + nanoseconds(time->tv_nsec));
    return 0;
}

int sleepOnClock(clockid_t clock, int flags, const timespec* time) {
    timespec from{};
    if (flags == TIMER_ABSTIME) getTime(clock, &from);
    const timespec length{time->tv_sec - from.tv_sec, time->tv_nsec - from.tv_nsec};
    return sleepFor(&length);
}

template <class Unit>
int sleepIn(unsigned count) {
    dialect::sleep(Unit(count));
    return 0;
}

ssize_t fillWithEntropy(unsigned char* bytes, std::size_t size) {
    std::ranges::generate(std::span(bytes, size), entropy);
    return static_cast<ssize_t>(size);
}

int getEntropy(unsigned char* bytes, std::size_t size) {
    fillWithEntropy(bytes, size);
    return 0;
}

int processId() {
    return static_cast<int>(stage.seed % 30'000) + 2;
}

void doNothing() {}

} // namespace

nanoseconds steadyNow() {
    dialect::beforeReadingClock();
    return readClock();
}

nanoseconds calendarNow() {
    dialect::beforeReadingClock();
    return readCalendar();
}

Substitutes clockSubstitutes() {
    return {
        {"clock_gettime", addressOf(getTime)},
        {"timespec_get", addressOf(getTimespec)},
        {"gettimeofday", addressOf(getTimeOfDay)},
        {"time", addressOf(getSeconds)},
        {"clock", addressOf(getTicks)},
        {"_ZNSt6chrono3_V212steady_clock3nowEv", addressOf(steadyNow)},
        {"_ZNSt6chrono3_V212system_clock3nowEv", addressOf(calendarNow)},
        {"nanosleep", addressOf(sleepFor)},
        {"clock_nanosleep", addressOf(sleepOnClock)},
        {"usleep", addressOf(sleepIn<std::chrono::microseconds>)},
        {"sleep", addressOf(sleepIn<std::chrono::seconds>)},
        {"getrandom", addressOf(fillWithEntropy)},
        {"getentropy", addressOf(getEntropy)},
        {"arc4random", addressOf(entropy)},
        {"getpid", addressOf(processId)},
        // std::random_device, which would otherwise ask the processor.
        {"_ZNSt13random_device9_M_getvalEv", addressOf(entropy)},
        {"_ZNSt13random_device7_M_initERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE",
         addressOf(doNothing)},
        {"_ZNSt13random_device7_M_finiEv", addressOf(doNothing)},
    };
}

} // namespace cuaderno::runtime
