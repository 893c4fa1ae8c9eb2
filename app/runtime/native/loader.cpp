#include "runtime/native/loader.h"

#include "protocol/limits.h"
#include "runtime/native/heap.h"

#include <algorithm>
#include <cstring>
#include <dlfcn.h>
#include <sys/mman.h>

extern "C" void registerUnwindTable(const void* table) __asm__("__register_frame");

namespace cuaderno::runtime {
namespace {

template <class Pointer = void*>
Pointer at(std::uint64_t address) {
    return reinterpret_cast<Pointer>(address); // NOLINT(performance-no-int-to-ptr)
}

void load(const Module& module) {
    const std::uint64_t size = module.data.address + module.data.size - module.code.address;
    if (size > limits::gameMemory ||
        mmap(at(module.code.address), size, PROT_READ | PROT_WRITE,
             MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0) == MAP_FAILED)
        failOnMemoryLimit();
    for (const Segment* segment : {&module.code, &module.constants, &module.data})
        segment->bytes.copy(at<char*>(segment->address), segment->size);
}

/// False if nothing defines it.
bool bind(const Import& import, const Substitutes& substitutes) {
    const auto substitute = substitutes.find(import.symbol);
    const void* target =
        substitute != substitutes.end() ? substitute->second : dlsym(RTLD_DEFAULT, import.symbol.c_str());
    for (const std::uint64_t place : import.places) {
        std::uintptr_t word = 0;
        std::memcpy(&word, at(place), sizeof word);
        word += reinterpret_cast<std::uintptr_t>(target);
        std::memcpy(at(place), &word, sizeof word);
    }
    return target || import.isOptional;
}

} // namespace

LoadedGame loadGame(const Module& module, const Substitutes& substitutes) {
    load(module);
    LoadedGame game{CodeMap(module)};
    if (module.main == 0)
        game.errors.push_back({Severity::Error, "missing-main", "undefined reference to 'main'"});
    for (const Import& import : module.imports) {
        if (bind(import, substitutes)) continue;
        const std::string name = demangled(import.symbol);
        game.errors.push_back({Severity::Error,
                               "undefined-reference",
                               "undefined reference to '" + name + "'",
                               {name},
                               import.firstUse});
    }
    std::ranges::sort(game.errors, {},
                      [](const Diagnostic& error) { return std::tie(error.location.line, error.message); });
    game.errors.resize(std::min(game.errors.size(), limits::diagnostics));

    mprotect(at(module.code.address), module.code.size, PROT_READ | PROT_EXEC);
    mprotect(at(module.constants.address), module.constants.size, PROT_READ);
    registerUnwindTable(at(module.unwindTable));
    for (const std::uint64_t initializer : module.initializers)
        game.initializers.push_back(at<void (*)()>(initializer));
    game.main = at<int (*)(int, char**)>(module.main);
    return game;
}

} // namespace cuaderno::runtime
