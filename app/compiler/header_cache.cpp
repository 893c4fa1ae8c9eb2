#include "compiler/header_cache.h"

#include "compiler/confined_child.h"
#include "compiler/diagnostic_collector.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/xxhash.h>

#include <unistd.h>

namespace cuaderno::compiler {
namespace {

namespace fs = std::filesystem;

/// Writes the precompiled form of some #include lines to standard output.
bool precompile(const Toolchain& toolchain, const std::string& includes) {
    DiagnosticCollector collector;
    const auto instance = toolchain.instanceFor({}, collector);
    // From a buffer, whose text is stored in the header. A file would be looked for each time it is used.
    clang::FrontendInputFile& input = instance->getFrontendOpts().Inputs.front();
    input = clang::FrontendInputFile(llvm::MemoryBufferRef(includes, "preamble"), input.getKind());
    instance->getFrontendOpts().OutputFile = "-";
    instance->getLangOpts().CompilingPCH = true;
    clang::GeneratePCHAction action;
    return instance->ExecuteAction(action);
}

bool build(const Toolchain& toolchain, const std::string& preamble, const fs::path& file) {
    auto draft = llvm::expectedToOptional(llvm::sys::fs::TempFile::create(file.string() + ".%%%%%%"));
    if (!draft) return false;
    ConfinedChild child(toolchain, draft->FD, [&] {
        confineToCompiling();
        return precompile(toolchain, preamble) ? 0 : 1;
    });
    if (child.wait() == 0 && fsync(draft->FD) == 0) return !llvm::errorToBool(draft->keep(file.string()));
    llvm::consumeError(draft->discard());
    return false;
}

} // namespace

HeaderCache::HeaderCache(fs::path folder) : m_folder(std::move(folder)) {}

std::string HeaderCache::precompiled(const Toolchain& toolchain, const std::string& preamble) {
    if (preamble.empty()) return {};
    const auto hash = llvm::xxh3_64bits(toolchain.fingerprint() + preamble);
    const fs::path file = m_folder / (llvm::utohexstr(hash) + ".pch");
    const auto now = std::chrono::steady_clock::now();
    std::erase_if(m_nextTry, [&](const auto& failed) { return failed.second <= now; });
    if (m_nextTry.contains(file)) return {};

    std::error_code ignored;
    if (fs::exists(file, ignored)) {
        fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
    } else if (build(toolchain, preamble, file)) {
        evictOldest();
    } else {
        m_nextTry[file] = now + std::chrono::seconds(30);
        return {};
    }
    return file;
}

void HeaderCache::evictOldest() const {
    constexpr std::size_t kept = 16;
    std::error_code ignored;
    std::multimap<fs::file_time_type, fs::path> byAge;
    for (const auto& entry : fs::directory_iterator(m_folder, ignored))
        byAge.emplace(entry.last_write_time(ignored), entry.path());
    for (; byAge.size() > kept; byAge.erase(byAge.begin())) fs::remove(byAge.begin()->second, ignored);
}

} // namespace cuaderno::compiler
