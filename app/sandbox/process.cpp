#include "sandbox/process.h"

#include "protocol/limits.h"

#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <string>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace cuaderno::sandbox {
namespace {

constexpr int firstOtherDescriptor = 3;

void setLimit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

} // namespace

void dieWithParent(pid_t parent) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(1); // it died before the line above
}

void prepareHelper(pid_t parent) {
    dieWithParent(parent);
    close_range(firstOtherDescriptor, ~0U, CLOSE_RANGE_CLOEXEC);
    setLimit(RLIMIT_CORE, 0);
    setLimit(RLIMIT_STACK, limits::gameStack);
    personality(ADDR_NO_RANDOMIZE);
}

void closeOtherDescriptors() {
    closefrom(firstOtherDescriptor);
}

void limitMemoryGrowth(std::size_t bytes) {
    std::size_t pages = 0;
    if (!(std::ifstream("/proc/self/statm") >> pages))
        throw std::system_error(errno, std::generic_category(), "/proc/self/statm");
    setLimit(RLIMIT_AS, pages * static_cast<std::size_t>(getpagesize()) + bytes);
}

void limitCpuTime(std::chrono::seconds time) {
    setLimit(RLIMIT_CPU, static_cast<rlim_t>(time.count()));
}

void limitOpenFiles(std::size_t count) {
    setLimit(RLIMIT_NOFILE, count);
}

void limitFileSize(std::size_t bytes) {
    setLimit(RLIMIT_FSIZE, bytes);
}

Uninterrupted::Uninterrupted() {
    for (const int request : {SIGINT, SIGTERM, SIGHUP}) std::signal(request, SIG_IGN);
}

Uninterrupted::~Uninterrupted() {
    for (const int request : {SIGINT, SIGTERM, SIGHUP}) std::signal(request, SIG_DFL);
}

std::optional<Activity> activityOf(pid_t process) {
    clockid_t clock{};
    timespec used{};
    std::string status;
    std::ifstream file("/proc/" + std::to_string(process) + "/stat");
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0 ||
        !std::getline(file, status))
        return std::nullopt;

    using namespace std::chrono;
    return Activity{duration_cast<milliseconds>(seconds(used.tv_sec) + nanoseconds(used.tv_nsec)),
                    status.substr(status.rfind(')')).starts_with(") S")};
}

std::size_t deletedBytesHeldBy(pid_t process) {
    std::size_t bytes = 0;
    std::error_code gone;
    for (std::filesystem::directory_iterator open("/proc/" + std::to_string(process) + "/fd", gone);
         open != end(open); open.increment(gone)) {
        if (struct stat file{}; stat(open->path().c_str(), &file) == 0 && file.st_nlink == 0)
            bytes += static_cast<std::size_t>(file.st_size);
    }
    return bytes;
}

} // namespace cuaderno::sandbox
