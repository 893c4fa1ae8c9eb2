#include "session/run_state.h"

#include "protocol/limits.h"
#include "session/source_places.h"

namespace cuaderno {
namespace {

template <class Item>
void appendKeepingLast(std::size_t count, std::deque<Item>& items, const std::vector<Item>& added) {
    items.insert(items.end(), added.begin(), added.end());
    while (items.size() > count) items.pop_front();
}

} // namespace

void RunState::add(const Report& report, const Program& program) {
    status = report.status;
    frame = report.frame;
    typing = report.typing;
    if (report.picture) picture = std::make_shared<const Frame>(*report.picture);

    console += report.output;
    if (console.size() > 2 * limits::consoleBytes) console.erase(0, console.size() - limits::consoleBytes);

    std::vector<Diagnostic> added = report.diagnostics;
    placeInSource(added, program);
    diagnostics.insert(diagnostics.end(), added.begin(), added.end());
    std::ranges::stable_sort(diagnostics, std::greater{}, &Diagnostic::severity);
    diagnostics.resize(std::min(diagnostics.size(), 2 * limits::diagnostics));

    settings = report.observations.settings;
    variables = report.observations.variables;
    appendKeepingLast(Sample::kept, samples, report.observations.samples);
    appendKeepingLast(limits::traceRows, trace, report.observations.trace);
}

} // namespace cuaderno
