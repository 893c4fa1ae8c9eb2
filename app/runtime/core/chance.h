// azar(), and the randomness behind every other source of chance that a program can reach.
#pragma once

#include <cstdint>

namespace cuaderno::runtime {

/// The next value of one of the seed's independent streams.
std::uint64_t nextRandom(std::uint64_t stream);

/// For a program that asks the system for chance.
unsigned entropy();

} // namespace cuaderno::runtime
