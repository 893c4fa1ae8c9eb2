// The system calls that a game's C library makes, answered as the native host answers them.
#include "runtime/core/chance.h"
#include "runtime/core/controls.h"
#include "runtime/core/host.h"
#include "runtime/core/virtual_clock.h"
#include "runtime/web/host.h"
#include "runtime/web/page.h"

#include <wasi/api.h>

using namespace cuaderno;
using namespace cuaderno::runtime;

#define SYSTEM_CALL(name) __imported_wasi_snapshot_preview1_##name

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): these are the libraries' own names
extern "C" {

int SYSTEM_CALL(fd_write)(int /*descriptor*/, const __wasi_ciovec_t* parts, std::size_t count,
                          std::size_t* written) {
    *written = 0;
    for (const __wasi_ciovec_t& part : std::span(parts, count)) {
        page::print(part.buf, part.buf_len);
        *written += part.buf_len;
    }
    return 0;
}

int SYSTEM_CALL(fd_read)(int /*descriptor*/, const __wasi_iovec_t* parts, std::size_t /*count*/,
                         std::size_t* read) {

    *read = controls.readLine(reinterpret_cast<char*>(parts->buf), parts->buf_len);
    return 0;
}

/// As a terminal, so that output goes line by line.
int SYSTEM_CALL(fd_fdstat_get)(int /*descriptor*/, __wasi_fdstat_t* status) {
    *status = {__WASI_FILETYPE_CHARACTER_DEVICE, 0, 0, 0};
    return 0;
}

int SYSTEM_CALL(clock_time_get)(int clock, std::int64_t /*precision*/, std::int64_t* time) {
    *time = (clock == __WASI_CLOCKID_REALTIME ? readCalendar() : readClock()).count();
    return 0;
}

int SYSTEM_CALL(poll_oneoff)(const __wasi_subscription_t* wanted, __wasi_event_t* event,
                             std::size_t /*count*/, std::size_t* happened) {
    pass(std::chrono::nanoseconds(wanted->u.u.clock.timeout));
    *event = {};
    *happened = 1;
    return 0;
}

int SYSTEM_CALL(random_get)(std::uint8_t* bytes, std::size_t size) {
    std::ranges::generate(std::span(bytes, size), entropy);
    return 0;
}

void SYSTEM_CALL(proc_exit)(int /*status*/) {
    finish();
}

/// Never defined, so that a game which opens a file fails to link, rather than running without it.
int cuaderno_web_has_no_files();

int SYSTEM_CALL(path_open)(int /*folder*/, int /*flags*/, int /*path*/, int /*size*/, int /*mode*/,
                           std::int64_t /*rights*/, std::int64_t /*inherited*/, int /*descriptorFlags*/,
                           int /*opened*/) {
    return cuaderno_web_has_no_files();
}

// Here an exception cannot be caught, so a throw ends the game.
void* __cxa_allocate_exception(std::size_t /*size*/) noexcept { // NOLINT(bugprone-exception-escape)
    host::fail(Status::Crashed, {Severity::Error, "uncaught-exception", "an exception was thrown"});
}

void __cxa_throw(void* /*exception*/, void* /*type*/, void* /*destructor*/) {
    std::abort();
}
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
