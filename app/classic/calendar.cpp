#include "classic/calendar.h"

#include "runtime/core/virtual_clock.h"
#include "runtime/native/clocks.h"

namespace cuaderno::classic {

Date readDate() {
    const std::chrono::sys_time<Time> now(runtime::calendarNow());
    const auto day = std::chrono::floor<std::chrono::days>(now);
    return {day, std::chrono::hh_mm_ss(now - day)};
}

} // namespace cuaderno::classic
