// Where one run stands: all of its reports, added up.
#pragma once

#include "session/program.h"

#include <deque>

namespace cuaderno {

struct RunState {
    void add(const Report& report, const Program& program);

    Status status = Status::Running;
    int frame = 0;
    /// Null until the run has completed a frame.
    std::shared_ptr<const Frame> picture{};
    std::string console{};
    std::vector<Diagnostic> diagnostics{};
    std::optional<std::string> typing{};

    std::vector<Setting> settings{};
    // As far as the inquiry asked for them.
    std::vector<Value> variables{};
    std::deque<Sample> samples{};
    std::deque<TraceRow> trace{};
};

} // namespace cuaderno
