// A fork of the compiler that can only compute and read headers. Clang runs nowhere else.
#pragma once

#include "compiler/toolchain.h"

#include <functional>
#include <sys/types.h>

namespace cuaderno::compiler {

class ConfinedChild {
public:
    /// Runs `work` in the child, whose exit status is what it returns. Of this process's descriptors the
    /// child has only `channel`, as its standard input and output.
    ConfinedChild(const Toolchain& toolchain, int channel, const std::function<int()>& work);
    ~ConfinedChild();
    ConfinedChild(const ConfinedChild&) = delete;
    ConfinedChild& operator=(const ConfinedChild&) = delete;

    /// Blocks until the child ends, and returns its status as waitpid gives it.
    int wait();

private:
    pid_t m_process;
};

} // namespace cuaderno::compiler
