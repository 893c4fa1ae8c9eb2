// A juego.h program moves time on by itself, and its output is only for the console panel.
#include "runtime/core/controls.h"
#include "runtime/core/virtual_clock.h"
#include "runtime/native/dialect.h"
#include "runtime/native/streams.h"

namespace cuaderno::runtime {

Substitutes dialect::substitutes() {
    return {};
}

void dialect::begin(const CodeMap& /*code*/) {}

void dialect::sleep(std::chrono::nanoseconds time) {
    pass(time);
}

void dialect::beforeReadingClock() {}

void dialect::showOutput(std::string_view bytes) {
    keepOutput(bytes);
}

std::string dialect::unsettledOutput() {
    return {};
}

std::size_t dialect::readLine(char* bytes, std::size_t size) {
    return controls.readLine(bytes, size);
}

} // namespace cuaderno::runtime
