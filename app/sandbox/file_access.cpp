#include "sandbox/file_access.h"

#include <cstdint>
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <system_error>
#include <unistd.h>

namespace cuaderno::sandbox {
namespace {

// Rights that later versions of Landlock added are covered by the system call filter.
constexpr std::uint64_t everyRight = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;
constexpr std::uint64_t readRights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t writeRights = readRights | LANDLOCK_ACCESS_FS_WRITE_FILE |
                                      LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                      LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_DIR;

int checked(long result) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), "Landlock");
    return static_cast<int>(result);
}

void allow(int ruleset, const std::string& folder, std::uint64_t rights) {
    const landlock_path_beneath_attr rule{rights, open(folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC)};
    if (rule.parent_fd < 0) return; // a folder that is not there needs no rule
    checked(syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0));
    close(rule.parent_fd);
}

} // namespace

bool hasLandlock() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0;
}

bool restrictFileAccess(const FileAccess& access) {
    if (!hasLandlock()) return false;
    landlock_ruleset_attr attributes{};
    attributes.handled_access_fs = everyRight;
    const int ruleset = checked(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0));
    for (const std::string& folder : access.readable) allow(ruleset, folder, readRights);
    for (const std::string& folder : access.writable) allow(ruleset, folder, writeRights);
    checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
    checked(syscall(SYS_landlock_restrict_self, ruleset, 0));
    close(ruleset);
    return true;
}

} // namespace cuaderno::sandbox
