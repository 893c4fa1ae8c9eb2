#include "runtime/native/linker.h"

#include "protocol/limits.h"
#include "runtime/native/heap.h"

#include <llvm/ExecutionEngine/JITLink/EHFrameSupport.h>
#include <llvm/ExecutionEngine/JITLink/JITLink.h>

#include <dlfcn.h>
#include <unistd.h>

extern "C" void registerUnwindTable(const void* table) __asm__("__register_frame");

namespace cuaderno::runtime {
namespace {

using namespace llvm::jitlink;
using llvm::Error;

/// Code that registers a destructor names its module by this symbol, which must lie within reach of it.
Error defineModuleHandle(LinkGraph& graph) {
    const auto externals = graph.external_symbols();
    const auto handle =
        llvm::find_if(externals, [](Symbol* symbol) { return symbol->getName() == "__dso_handle"; });
    if (handle == externals.end()) return Error::success();
    Section& section = graph.createSection(".module_handle", llvm::orc::MemProt::Read);
    Block& block = graph.createZeroFillBlock(section, sizeof(void*), {}, alignof(void*), 0);
    graph.makeDefined(**handle, block, 0, 0, Linkage::Strong, Scope::Local, /*IsLive=*/true);
    return Error::success();
}

bool listsInitializers(const Section& section) {
    return section.getName().starts_with(".init_array");
}

/// Nothing refers to the list of globals' constructors, so the linker would drop it as dead.
Error keepInitializers(LinkGraph& graph) {
    for (Section& section : graph.sections()) {
        if (!listsInitializers(section)) continue;
        for (Block* block : section.blocks())
            graph.addAnonymousSymbol(*block, 0, 0, /*IsCallable=*/false, /*IsLive=*/true);
    }
    return Error::success();
}

class Context : public JITLinkContext {
public:
    Context(const Module& module, const Substitutes& substitutes, LinkedGame& game)
        : JITLinkContext(nullptr), m_module(module), m_substitutes(substitutes), m_game(game) {}

    JITLinkMemoryManager& getMemoryManager() override {
        static InProcessMemoryManager memory(static_cast<std::uint64_t>(getpagesize()));
        return memory;
    }

    Error modifyPassConfig(LinkGraph& graph, PassConfiguration& passes) override {
        passes.PrePrunePasses.emplace_back(defineModuleHandle);
        passes.PrePrunePasses.emplace_back(keepInitializers);
        passes.PrePrunePasses.emplace_back(std::bind_front(&Context::noteUses, this));
        passes.PostFixupPasses.emplace_back(std::bind_front(&Context::collectInitializers, this));
        passes.PostFixupPasses.push_back(createEHFrameRecorderPass(
            graph.getTargetTriple(), [](llvm::orc::ExecutorAddr table, std::size_t) {
                if (table) registerUnwindTable(table.toPtr<void*>());
            }));
        return Error::success();
    }

    Error notifyResolved(LinkGraph& graph) override {
        std::map<std::string, std::uintptr_t> addresses;
        for (const Symbol* symbol : graph.defined_symbols()) {
            if (!symbol->hasName()) continue;
            addresses[symbol->getName().str()] = symbol->getAddress().getValue();
            if (symbol->getName() == "main" && symbol->isCallable())
                m_game.main = symbol->getAddress().toPtr<int (*)(int, char**)>();
        }
        m_game.code = CodeMap(m_module, std::move(addresses));
        if (!m_game.main)
            m_game.errors.push_back({Severity::Error, "missing-main", "undefined reference to 'main'"});
        return Error::success();
    }

    void lookup(const LookupMap& wanted, std::unique_ptr<JITLinkAsyncLookupContinuation> next) override {
        AsyncLookupResult found;
        for (const auto& [name, need] : wanted) {
            const auto substitute = m_substitutes.find(name);
            void* address = substitute != m_substitutes.end() ? substitute->second
                                                              : dlsym(RTLD_DEFAULT, name.str().c_str());
            if (address)
                found[name] = {llvm::orc::ExecutorAddr::fromPtr(address), llvm::JITSymbolFlags::Exported};
            else if (need == SymbolLookupFlags::RequiredSymbol)
                reportUndefined(name.str());
        }
        std::ranges::sort(m_game.errors, {}, [](const Diagnostic& error) {
            return std::tie(error.location.line, error.message);
        });
        m_game.errors.resize(std::min(m_game.errors.size(), limits::diagnostics));
        if (m_game.errors.empty())
            next->run(std::move(found));
        else
            next->run(llvm::createStringError("undefined symbols"));
    }

    void notifyFailed(Error error) override {
        llvm::handleAllErrors(std::move(error), [this](const llvm::ErrorInfoBase& cause) {
            if (cause.message() == std::generic_category().message(ENOMEM)) failOnMemoryLimit();
            if (m_game.errors.empty())
                m_game.errors.push_back({Severity::Error, "link-error", cause.message()});
        });
    }

    void notifyFinalized(JITLinkMemoryManager::FinalizedAlloc memory) override { memory.release(); }

private:
    /// Runs before calls are rerouted through stubs, while every reference still names its target.
    Error noteUses(LinkGraph& graph) {
        for (const Block* block : graph.blocks()) {
            for (const Edge& edge : block->edges()) {
                if (edge.getTarget().isExternal())
                    m_uses.push_back({edge.getTarget().getName(), block, edge.getOffset()});
            }
        }
        return Error::success();
    }

    void reportUndefined(const std::string& symbol) {
        const std::string name = demangled(symbol);
        Diagnostic error{
            Severity::Error, "undefined-reference", "undefined reference to '" + name + "'", {name}};
        for (const Use& use : m_uses) {
            if (use.symbol != symbol) continue;
            const SourceLocation place = m_game.code.locate(use.block->getAddress().getValue() + use.offset);
            if (place.line > 0 && (error.location.line == 0 || place.line < error.location.line))
                error.location = place;
        }
        m_game.errors.push_back(std::move(error));
    }

    Error collectInitializers(LinkGraph& graph) {
        for (const Section& section : graph.sections()) {
            if (!listsInitializers(section)) continue;
            const SectionRange range(section);
            m_game.initializers.insert(m_game.initializers.end(), range.getStart().toPtr<void (**)()>(),
                                       range.getEnd().toPtr<void (**)()>());
        }
        return Error::success();
    }

    struct Use {
        llvm::StringRef symbol;
        const Block* block;
        Edge::OffsetT offset;
    };

    const Module& m_module;
    const Substitutes& m_substitutes;
    LinkedGame& m_game;
    std::vector<Use> m_uses;
};

} // namespace

LinkedGame linkGame(const Module& module, const Substitutes& substitutes) {
    LinkedGame game;
    auto context = std::make_unique<Context>(module, substitutes, game);
    if (auto graph = createLinkGraphFromObject({module.object, "game"}))
        llvm::jitlink::link(std::move(*graph), std::move(context));
    else
        context->notifyFailed(graph.takeError());
    return game;
}

} // namespace cuaderno::runtime
