#include "compiler/toolchain.h"

#include "compiler/classic_headers.h"
#include "embedded/comprobar.h.h"
#include "embedded/juego.h.h"

#include <clang/Basic/Version.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/Utils.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <filesystem>

namespace cuaderno::compiler {
namespace {

namespace vfs = llvm::vfs;

constexpr auto classicFolder = "/cuaderno-classic/";

std::vector<const char*> argumentsFor(Target target, Dialect dialect) {
    // clang-format off
    std::vector<const char*> arguments{
        CUADERNO_CLANG, "--driver-mode=g++", "-c", "-isystem", "/cuaderno",
        "-fpch-instantiate-templates", "-fno-caret-diagnostics",
        // The same source and input must give the same run.
        "-ftrivial-auto-var-init=zero", "-fno-finite-loops", "-ffp-contract=off",
        "-Wall", "-Wextra", "-Wno-unused-parameter", "-Wno-sign-compare", "-Wno-missing-field-initializers",
        "-Wno-missing-braces", "-Wno-unused-const-variable",
        // Punto{x, y} from two ints is what a beginner writes, and g++ accepts it.
        "-Wno-c++11-narrowing",
    };
    const std::initializer_list<const char*> native{
        "-O0", "-fPIC", "-g", "-fdebug-compilation-dir=/",
        // The editor shows the comments of juego.h and the learner's own.
        "-fretain-comments-from-system-headers", "-fparse-all-comments",
        // The checks that cost little to compile. A null pointer needs none: it faults.
        "-fsanitize=array-bounds,integer-divide-by-zero,return,vla-bound", "-fno-sanitize-recover=all",
        "-fno-sanitize-ignorelist", "-fstrict-flex-arrays=3", "-fstack-clash-protection", "-D_GLIBCXX_ASSERTIONS",
    };
    const std::initializer_list<const char*> web{
        "--target=wasm32-wasi", "-mcpu=mvp", "-Os", "-fignore-exceptions", "-D_WASI_EMULATED_PROCESS_CLOCKS",
        // Optimising must not change what a beginner's code did without it.
        "-fwrapv", "-fno-strict-aliasing",
    };
    const std::initializer_list<const char*> classic{
        "-isystem", classicFolder, "-include", "borland.h",
        // What was once allowed still builds, and what was once good style draws no warning.
        "-fno-sanitize=return", "-fno-strict-return", "-fstrict-flex-arrays=1", "-Wno-return-mismatch", "-Wno-register",
        "-Wno-writable-strings", "-Wno-invalid-source-encoding", "-Wno-deprecated", "-Wno-char-subscripts",
        "-Wno-macro-redefined", "-Wno-unknown-pragmas", "-Wno-reserved-user-defined-literal", "-Wno-format-security",
        "-Wno-constant-conversion", "-Wno-extra-tokens", "-Wno-comment", "-Wno-trigraphs", "-Wno-unused-function",
    };
    const std::initializer_list<const char*> c{
        "-x", "c", "/dev/null", "-std=gnu17", "-fgnu89-inline", "-Wno-implicit-int", "-Wno-implicit-function-declaration",
        "-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-incompatible-function-pointer-types",
        "-Wno-deprecated-non-prototype", "-Wno-pointer-sign",
    };
    const std::initializer_list<const char*> cpp{"-x", "c++", "/dev/null", "-std=c++20"};
    // clang-format on
    arguments.insert(arguments.end(), target == Target::Web ? web : native);
    if (dialect != Dialect::Juego) arguments.insert(arguments.end(), classic);
    arguments.insert(arguments.end(), dialect == Dialect::ClassicC ? c : cpp);
    return arguments;
}

/// The disk, reduced to some folders. Landlock enforces the same where the kernel has it.
class VisibleFolders : public vfs::ProxyFileSystem {
public:
    explicit VisibleFolders(std::vector<std::string> folders)
        : ProxyFileSystem(vfs::getRealFileSystem()), m_folders(std::move(folders)) {}

    llvm::ErrorOr<vfs::Status> status(const llvm::Twine& path) override {
        if (!isVisible(path)) return std::make_error_code(std::errc::no_such_file_or_directory);
        return ProxyFileSystem::status(path);
    }

    llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine& path) override {
        if (!isVisible(path)) return std::make_error_code(std::errc::no_such_file_or_directory);
        return ProxyFileSystem::openFileForRead(path);
    }

private:
    bool isVisible(const llvm::Twine& path) const {
        llvm::SmallString<256> real;
        if (llvm::sys::fs::real_path(path, real)) return false;
        real += '/';
        return llvm::any_of(m_folders, [&](const std::string& folder) { return real.starts_with(folder); });
    }

    std::vector<std::string> m_folders;
};

} // namespace

std::optional<std::string> programFileName(std::string_view path) {
    if (!path.starts_with(programFolder)) return std::nullopt;
    return std::filesystem::path(path.substr(programFolder.size())).lexically_normal();
}

SourceLocation locationInProgram(const clang::SourceManager& sources, clang::SourceLocation location) {
    const auto place = sources.getPresumedLoc(sources.getFileLoc(location), /*UseLineDirectives=*/false);
    const auto name = place.isValid() ? programFileName(place.getFilename()) : std::nullopt;
    if (!name) return {};
    return {*name, static_cast<int>(place.getLine()), static_cast<int>(place.getColumn())};
}

std::string addProgram(clang::CompilerInstance& instance, const std::vector<File>& files) {
    const auto memory = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
    for (const File& file : files)
        memory->addFile(std::string(programFolder) + file.name, 0,
                        llvm::MemoryBuffer::getMemBuffer(file.bytes));
    static_cast<vfs::OverlayFileSystem&>(instance.getVirtualFileSystem()).pushOverlay(memory);
    return std::string(programFolder) + files.front().name;
}

Toolchain::Toolchain(const std::string& cacheFolder, Target target, Dialect dialect, Names ownNames)
    : m_target(target), m_dialect(dialect), m_ownNames(std::move(ownNames)),
      m_invocation(clang::createInvocation(argumentsFor(target, dialect))) {
    if (!m_invocation) throw std::runtime_error("Clang's driver rejected its arguments");
    if (target == Target::Web) {
        LLVMInitializeWebAssemblyTargetInfo();
        LLVMInitializeWebAssemblyTarget();
        LLVMInitializeWebAssemblyTargetMC();
        LLVMInitializeWebAssemblyAsmPrinter();
    } else {
        llvm::InitializeNativeTarget();
        llvm::InitializeNativeTargetAsmPrinter();
        llvm::InitializeNativeTargetAsmParser();
    }

    m_fingerprint = clang::getClangFullVersion() + llvm::join(argumentsFor(target, dialect), " ") +
                    llvm::join(m_ownNames, " ") + std::string(embedded::juego_h) +
                    std::string(embedded::comprobar_h);
    for (const File& header : classicHeaders()) m_fingerprint += header.bytes;
    for (auto& entry : m_invocation->getHeaderSearchOpts().UserEntries) {
        std::error_code missing;
        const auto folder = std::filesystem::canonical(entry.Path, missing);
        if (missing) continue;
        entry.Path = folder;
        m_readableFolders.push_back(folder / "");
        // A package update replaces headers by renaming, which touches their folder.
        m_fingerprint += std::to_string(last_write_time(folder).time_since_epoch().count());
    }
    std::error_code missing;
    if (const auto cache = std::filesystem::weakly_canonical(cacheFolder, missing); !missing)
        m_readableFolders.push_back(cache / "");
}

std::unique_ptr<clang::CompilerInstance> Toolchain::instanceFor(const std::vector<File>& files,
                                                                clang::DiagnosticConsumer& consumer,
                                                                const std::string& precompiled) const {
    const auto memory = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
    memory->addFile(apiHeader, 0, llvm::MemoryBuffer::getMemBuffer(embedded::juego_h));
    memory->addFile("/cuaderno/comprobar.h", 0, llvm::MemoryBuffer::getMemBuffer(embedded::comprobar_h));
    if (m_dialect != Dialect::Juego) {
        for (const File& header : classicHeaders())
            memory->addFile(classicFolder + header.name, 0, llvm::MemoryBuffer::getMemBuffer(header.bytes));
    }
    const auto visible = llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(
        llvm::makeIntrusiveRefCnt<VisibleFolders>(m_readableFolders));
    visible->pushOverlay(memory);

    auto instance = std::make_unique<clang::CompilerInstance>();
    instance->setInvocation(std::make_shared<clang::CompilerInvocation>(*m_invocation));
    instance->getPreprocessorOpts().ImplicitPCHInclude = precompiled;
    // The header's name holds the toolchain's fingerprint, which is quicker than checking each input.
    instance->getPreprocessorOpts().DisablePCHOrModuleValidation = clang::DisableValidationForModuleKind::PCH;
    instance->createDiagnostics(&consumer, /*ShouldOwnClient=*/false);
    instance->createFileManager(visible);
    if (!files.empty()) {
        clang::FrontendInputFile& input = instance->getFrontendOpts().Inputs.front();
        input = clang::FrontendInputFile(addProgram(*instance, files), input.getKind());
    }
    yieldNames(*instance, m_ownNames);
    return instance;
}

} // namespace cuaderno::compiler
