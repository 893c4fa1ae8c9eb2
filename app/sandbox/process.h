// The life of a helper process: tied to its parent, limited, and watched from outside.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <sys/types.h>

namespace cuaderno::sandbox {

/// Call right after fork: the kernel kills this process when `parent` dies, however it dies.
void dieWithParent(pid_t parent);

/// Call between fork and exec. The helper dies with `parent`, inherits only its standard streams,
/// leaves no core file, and has the same addresses in every run.
void prepareHelper(pid_t parent);

/// Closes every descriptor above the standard streams.
void closeOtherDescriptors();

/// Lets this process map `bytes` more than it has now.
void limitMemoryGrowth(std::size_t bytes);
/// Past this much CPU time, the process dies of SIGXCPU.
void limitCpuTime(std::chrono::seconds time);
void limitOpenFiles(std::size_t count);
/// Writing a file past this size raises SIGXFSZ.
void limitFileSize(std::size_t bytes);

/// While one exists, Ctrl+C and requests to end are ignored.
class Uninterrupted {
public:
    Uninterrupted();
    ~Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
};

struct Activity {
    std::chrono::milliseconds cpuTime;
    bool asleep;
};

/// Nothing once the process has gone.
std::optional<Activity> activityOf(pid_t process);

/// The size of the files that it has deleted and keeps open, which are in no folder and still take room.
std::size_t deletedBytesHeldBy(pid_t process);

} // namespace cuaderno::sandbox
