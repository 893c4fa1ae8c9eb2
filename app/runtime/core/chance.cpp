#include "runtime/core/chance.h"

#include "runtime/core/host.h"
#include "runtime/core/stage.h"

namespace cuaderno::runtime {
namespace {

/// SplitMix64's step. <random> has no engine that is cheap enough to keep one for each stream.
std::uint64_t mix(std::uint64_t value) {
    value += 0x9E3779B97F4A7C15;
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
    return value ^ (value >> 31U);
}

} // namespace

std::uint64_t nextRandom(std::uint64_t stream) {
    // A fixed table, since a program may use any number of ranges. Streams seldom share a counter.
    static std::array<std::uint32_t, 16384> counters{};
    const std::uint64_t key = mix(stream);
    const std::uint32_t position = counters[key % counters.size()]++;
    return mix(key ^ mix(std::uint64_t{stage.seed} << 32U | position));
}

unsigned entropy() {
    constexpr std::uint64_t streamOfNoRange = std::uint64_t{1} << 32U; // from 1 to 0
    return static_cast<unsigned>(nextRandom(streamOfNoRange));
}

} // namespace cuaderno::runtime

using namespace cuaderno;

int azar(int minimo, int maximo) {
    if (minimo > maximo)
        runtime::host::fail(Status::Crashed, {Severity::Error,
                                              "empty-range",
                                              "azar() with min above max",
                                              {std::to_string(minimo), std::to_string(maximo)}});
    // A stream per range: a new call with another range leaves a recording's other numbers as they were.
    const std::uint64_t stream =
        std::uint64_t{static_cast<std::uint32_t>(minimo)} << 32U | static_cast<std::uint32_t>(maximo);
    const auto choices = static_cast<std::uint64_t>(std::int64_t{maximo} - minimo + 1);
    return static_cast<int>(minimo + static_cast<std::int64_t>(runtime::nextRandom(stream) % choices));
}
