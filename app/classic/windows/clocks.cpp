// The clocks of windows.h.
#include "classic/include/borland.h"
// The others depend on that one.
#include "classic/calendar.h"
#include "classic/include/windows.h"
#include "runtime/core/virtual_clock.h"
#include "runtime/native/clocks.h"

using namespace cuaderno;
using namespace cuaderno::classic;

namespace {

using runtime::steadyNow;

} // namespace

void Sleep(DWORD milliseconds) {
    classic::pause(std::chrono::milliseconds(milliseconds));
}

ULONGLONG GetTickCount64() {
    return static_cast<ULONGLONG>(steadyNow() / 1ms);
}

DWORD GetTickCount() {
    return static_cast<DWORD>(GetTickCount64());
}

DWORD timeGetTime() {
    return GetTickCount();
}

BOOL QueryPerformanceCounter(LARGE_INTEGER* count) {
    count->QuadPart = steadyNow() / 1us;
    return TRUE;
}

BOOL QueryPerformanceFrequency(LARGE_INTEGER* countsPerSecond) {
    countsPerSecond->QuadPart = 1s / 1us;
    return TRUE;
}

void GetSystemTime(SYSTEMTIME* now) {
    const auto word = [](auto number) { return static_cast<WORD>(number); };
    const auto [day, time] = readDate();
    const std::chrono::year_month_day date(day);
    *now = {word(int{date.year()}),
            word(unsigned{date.month()}),
            word(std::chrono::weekday(day).c_encoding()),
            word(unsigned{date.day()}),
            word(time.hours().count()),
            word(time.minutes().count()),
            word(time.seconds().count()),
            word(time.subseconds() / 1ms)};
}

void GetLocalTime(SYSTEMTIME* now) {
    GetSystemTime(now);
}
