#include "runtime/native/heap.h"

#include "protocol/limits.h"
#include "runtime/core/host.h"

#include <array>
#include <atomic>
#include <cstring>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

// glibc's allocator, under the names that it exports for wrappers like this one.
extern "C" {
void* systemMalloc(std::size_t size) __asm__("__libc_malloc");
void* systemCalloc(std::size_t count, std::size_t size) __asm__("__libc_calloc");
void* systemRealloc(void* block, std::size_t size) __asm__("__libc_realloc");
void systemFree(void* block) __asm__("__libc_free");
}

namespace cuaderno::runtime {
namespace {

constexpr std::size_t alignment = alignof(std::max_align_t);

std::atomic<bool> hostIsActive;
// Pages that are never touched cost nothing.
alignas(4096) std::array<std::byte, 8 * limits::messageBytes> arena;
std::size_t arenaUsed = 0;

bool isInArena(const void* block) {
    return block >= arena.data() && block < arena.data() + arena.size();
}

void* allocateInArena(std::size_t size) {
    if (size >= arena.size() - arenaUsed) _exit(1);
    void* block = &arena[arenaUsed];
    arenaUsed += (size / alignment + 1) * alignment;
    return block;
}

void* allocateZeroed(std::size_t size) {
    // For a large block calloc gets fresh pages without touching them; for a small one malloc is quicker.
    constexpr std::size_t large = 1024;
    void* block = size < large ? systemMalloc(size) : systemCalloc(1, size);
    if (!block) failOnMemoryLimit();
    return size < large ? std::memset(block, 0, malloc_usable_size(block)) : block;
}

} // namespace

HostScope::HostScope() : m_wasActive(hostIsActive.exchange(true)) {}

HostScope::~HostScope() {
    hostIsActive = m_wasActive;
}

bool HostScope::isActive() {
    return hostIsActive;
}

void HostScope::recycleArena() {
    arenaUsed = 0;
}

Scratch::Scratch() : m_mark(arenaUsed) {}

Scratch::~Scratch() {
    arenaUsed = m_mark;
}

void prepareArena() {
    // A short report stays in small pages. A long one would spend most of its time in page faults.
    constexpr std::size_t shortReport = limits::mebibyte / 4;
    madvise(&arena[shortReport], arena.size() - shortReport, MADV_HUGEPAGE);
}

std::span<std::byte> arenaMemory() {
    return arena;
}

void failOnMemoryLimit() {
    const HostScope scope;
    host::fail(Status::Limit, {Severity::Error,
                               "memory-limit",
                               "out of memory",
                               {std::to_string(limits::gameMemory / limits::mebibyte)}});
}

} // namespace cuaderno::runtime

using namespace cuaderno::runtime;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's are reserved names
extern "C" void* malloc(std::size_t size) noexcept {
    return hostIsActive ? allocateInArena(size) : allocateZeroed(size);
}

extern "C" void* calloc(std::size_t count, std::size_t size) noexcept {
    std::size_t total = 0;
    if (__builtin_mul_overflow(count, size, &total)) failOnMemoryLimit();
    return hostIsActive ? std::memset(allocateInArena(total), 0, total) : allocateZeroed(total);
}

extern "C" void* realloc(void* block, std::size_t size) noexcept {
    if (block ? isInArena(block) : hostIsActive.load()) {
        // The arena keeps no sizes. What follows the block is copied too, and is nobody's business.
        void* moved = allocateInArena(size);
        return block ? std::memmove(moved, block, size) : moved;
    }
    const std::size_t before = malloc_usable_size(block);
    auto* grown = static_cast<std::byte*>(systemRealloc(block, size));
    if (!grown && size > 0) failOnMemoryLimit();
    const std::size_t after = malloc_usable_size(grown);
    if (grown && after > before) std::memset(grown + before, 0, after - before);
    return grown;
}

extern "C" void free(void* block) noexcept {
    if (!isInArena(block)) systemFree(block);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
