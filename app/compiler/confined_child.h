// A fork of the compiler whose only files are headers. Clang parses a program nowhere else.
#pragma once

#include "compiler/toolchain.h"

#include <functional>
#include <sys/types.h>

namespace cuaderno::compiler {

/// In a child, before it reads anything of a program's: from then on it can only compute and read.
void confineToCompiling();

class ConfinedChild {
public:
    /// Runs `work` in the child, whose exit status is what it returns. Of this process's descriptors the
    /// child has only `channel`, as its standard input and output.
    ConfinedChild(const Toolchain& toolchain, int channel, const std::function<int()>& work);
    /// Takes charge of a child that another has forked.
    explicit ConfinedChild(pid_t process) : m_process(process) {}
    ~ConfinedChild();
    ConfinedChild(const ConfinedChild&) = delete;
    ConfinedChild& operator=(const ConfinedChild&) = delete;

    /// Blocks until the child ends, and returns its status as waitpid gives it.
    int wait();

private:
    pid_t m_process;
};

} // namespace cuaderno::compiler
