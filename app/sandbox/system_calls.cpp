#include "sandbox/system_calls.h"

#include <array>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/futex.h>
#include <linux/seccomp.h>
#include <memory>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <system_error>
#include <unistd.h>
#include <vector>

namespace cuaderno::sandbox {
namespace {

/// A filter as the kernel takes it.
using Program = std::vector<sock_filter>;

/// Stands in a program for the id of the process that will load it.
constexpr std::uint32_t ownId = 0x7FFF'FFF1;

void check(long result) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), "seccomp");
}

void load(Program program) {
    for (sock_filter& instruction : program) {
        if (instruction.k == ownId) instruction.k = static_cast<std::uint32_t>(syscall(SYS_getpid));
    }
    const sock_fprog whole{static_cast<unsigned short>(program.size()), program.data()};
    check(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
    check(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &whole));
}

class Filter {
public:
    explicit Filter(std::uint32_t otherwise) : m_context(seccomp_init(otherwise), seccomp_release) {
        // On loading, the kernel tries the filter with every call. A tree makes that several times quicker.
        constexpr std::uint32_t asTree = 2;
        if (!m_context) throw std::system_error(ENOSYS, std::generic_category(), "seccomp");
        checkLibrary(seccomp_attr_set(m_context.get(), SCMP_FLTATR_CTL_OPTIMIZE, asTree));
    }

    void on(std::uint32_t action, std::initializer_list<const char*> calls,
            std::initializer_list<scmp_arg_cmp> conditions = {}) {
        // libseccomp skips the calls that this architecture does not have.
        for (const char* call : calls)
            checkLibrary(seccomp_rule_add_array(m_context.get(), action, seccomp_syscall_resolve_name(call),
                                                static_cast<unsigned>(conditions.size()),
                                                conditions.begin()));
    }

    Program program() const {
        const int file = memfd_create("filter", MFD_CLOEXEC);
        check(file);
        checkLibrary(seccomp_export_bpf(m_context.get(), file));
        Program program(static_cast<std::size_t>(lseek(file, 0, SEEK_CUR)) / sizeof(sock_filter));
        check(pread(file, program.data(), program.size() * sizeof(sock_filter), 0));
        close(file);
        return program;
    }

private:
    static void checkLibrary(int result) {
        if (result < 0) throw std::system_error(-result, std::generic_category(), "seccomp");
    }
    std::unique_ptr<void, decltype(&seccomp_release)> m_context;
};

constexpr std::uint32_t allow = SCMP_ACT_ALLOW;
constexpr std::uint32_t deny = SCMP_ACT_ERRNO(EACCES);
constexpr std::uint32_t pretend = SCMP_ACT_ERRNO(0);

scmp_arg_cmp equals(unsigned argument, long value) {
    return {argument, SCMP_CMP_EQ, static_cast<scmp_datum_t>(value), 0};
}

void addComputing(Filter& filter) {
    filter.on(allow, {"brk", "mmap", "munmap", "mremap", "mprotect", "madvise", "exit", "exit_group",
                      "rt_sigreturn", "restart_syscall", "getpid", "gettid", "geteuid", "getegid",
                      "sched_yield", "getrusage", "clock_gettime", "clock_getres"});
    filter.on(allow, {"read", "readv", "pread64", "write", "writev", "pwrite64", "lseek", "close", "fstat",
                      "getdents64", "ftruncate"});
    // F_SETOWN would be a way to signal another process.
    for (const int command : {F_GETFD, F_SETFD, F_GETFL, F_SETFL})
        filter.on(allow, {"fcntl"}, {equals(1, command)});
    // With one thread, a wait on a futex would never end.
    filter.on(allow, {"futex"}, {equals(1, FUTEX_WAKE_PRIVATE)});
    // abort()
    filter.on(allow, {"tgkill"}, {equals(0, ownId), equals(2, SIGABRT)});

    filter.on(pretend, {"rt_sigaction", "rt_sigprocmask", "fsync", "fdatasync"});
    filter.on(SCMP_ACT_ERRNO(ENOTTY), {"ioctl"});
    // AddressSanitizer asks where the signal stack is before each exit. Nothing may move it.
    filter.on(allow, {"sigaltstack"}, {equals(0, 0)});
    filter.on(SCMP_ACT_ERRNO(ENOSYS), {"sigaltstack"}, {{0, SCMP_CMP_NE, 0, 0}});
    filter.on(SCMP_ACT_ERRNO(ENOSYS), {"prlimit64", "getrandom", "sysinfo", "uname", "sched_getaffinity",
                                       "sendfile", "copy_file_range"});
}

void addFiles(Filter& filter, FileCalls files) {
    const std::uint32_t reading = files == FileCalls::None ? deny : allow;
    const std::uint32_t writing = files == FileCalls::ReadWrite ? allow : deny;

    filter.on(reading,
              {"stat", "lstat", "newfstatat", "statx", "access", "faccessat", "faccessat2", "getcwd"});
    if (files == FileCalls::ReadOnly) {
        filter.on(allow, {"openat"}, {{2, SCMP_CMP_MASKED_EQ, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY}});
        filter.on(allow, {"readlink", "readlinkat"});
        filter.on(allow, {"prctl"}, {equals(0, PR_SET_NO_NEW_PRIVS)});
        filter.on(allow, {"seccomp"}); // a further filter can only take away
    } else {
        filter.on(writing, {"open", "openat"});
        filter.on(deny, {"readlink", "readlinkat"});
    }
    filter.on(writing, {"creat", "mkdir", "mkdirat", "rmdir", "unlink", "unlinkat", "rename", "renameat",
                        "renameat2"});
    // Landlock does not cover all of these on every kernel.
    filter.on(deny, {"truncate",  "chmod", "fchmod",  "fchmodat",  "chown",  "fchown", "lchown",
                     "fchownat",  "utime", "utimes",  "utimensat", "link",   "linkat", "symlink",
                     "symlinkat", "mknod", "mknodat", "chdir",     "fchdir", "statfs", "fstatfs"});
}

Program programFor(FileCalls files) {
    Filter filter(SCMP_ACT_TRAP);
    addComputing(filter);
    addFiles(filter, files);
    return filter.program();
}

struct Programs {
    std::array<Program, 3> byFileCalls{programFor(FileCalls::None), programFor(FileCalls::ReadOnly),
                                       programFor(FileCalls::ReadWrite)};
    Program noOpening = [] {
        Filter filter(allow);
        filter.on(deny, {"openat"});
        return filter.program();
    }();
};

const Programs& programs() {
    static const Programs& all = *new Programs; // never destroyed: a game's heap may be in ruins by then
    return all;
}

} // namespace

void prepareRestrictions() try {
    programs();
} catch (const std::system_error&) { // NOLINT(bugprone-empty-catch)
    // Each fork tries again, and says why it failed.
}

void restrictSystemCalls(FileCalls files) {
    load(programs().byFileCalls.at(static_cast<std::size_t>(files)));
}

void forbidOpeningFiles() {
    load(programs().noOpening);
}

std::string systemCallName(int number) {
    const std::unique_ptr<char, decltype(&std::free)> name(
        seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, number), std::free);
    return name ? name.get() : std::to_string(number);
}

} // namespace cuaderno::sandbox
