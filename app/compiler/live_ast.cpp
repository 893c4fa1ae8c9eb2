#include "compiler/live_ast.h"

#include "compiler/completion.h"
#include "compiler/diagnostic_collector.h"
#include "compiler/generator.h"
#include "embedded/warm_up.h.in.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Parse/Parser.h>
#include <clang/Sema/EnterExpressionEvaluationContext.h>

namespace cuaderno::compiler {
namespace {

class Action : public clang::ASTFrontendAction {
public:
    explicit Action(Dialect dialect) : m_dialect(dialect) {}

protected:
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& instance,
                                                          llvm::StringRef /*file*/) override {
        return std::make_unique<Generator>(instance, m_dialect);
    }

private:
    Dialect m_dialect;
};

std::string warmUpFor(Dialect dialect, const std::string& preamble) {
    if (dialect != Dialect::Juego) return ";";
    const std::string warmUp(embedded::warm_up_h_in);
    if (preamble.find("<comprobar.h>") != std::string::npos)
        return "#define CUADERNO_CHECK\n" + warmUp + "#undef CUADERNO_CHECK\n";
    return preamble.find("<juego.h>") != std::string::npos ? warmUp : ";";
}

} // namespace

class LiveAst::State {
public:
    State(const Toolchain& toolchain, const std::string& preamble, const std::string& precompiled)
        : m_warmUp(warmUpFor(toolchain.dialect(), precompiled.empty() ? "" : preamble)),
          m_instance(toolchain.instanceFor({}, m_collector, precompiled)), m_action(toolchain.dialect()) {
        // By this name Clang knows that it comes before the program, although neither includes the other.
        const clang::FrontendInputFile input(llvm::MemoryBufferRef(m_warmUp, "<built-in>"),
                                             m_instance->getFrontendOpts().Inputs.front().getKind(),
                                             /*IsSystem=*/true);
        if (!m_instance->createTarget() || !m_action.BeginSourceFile(*m_instance, input))
            throw std::runtime_error("Clang cannot load the precompiled header");
        m_generator = static_cast<Generator*>(&m_instance->getASTConsumer());
        m_instance->createSema(clang::TU_Complete, nullptr);
        clang::Sema& sema = m_instance->getSema();
        m_parser = std::make_unique<clang::Parser>(sema.getPreprocessor(), sema, /*SkipFunctionBodies=*/true);
        sema.getPreprocessor().EnterMainSourceFile();
        if (clang::ExternalASTSource* headers = sema.getASTContext().getExternalSource())
            headers->StartTranslationUnit(m_generator);
        m_parser->Initialize();
        m_evaluation.emplace(sema, clang::Sema::ExpressionEvaluationContext::PotentiallyEvaluated);
        parseToEndOfFile();
        sema.PerformPendingInstantiations();
    }

    Outcome compile(const Job& job, const std::function<void()>& afterParsing) {
        m_generator->omit(job.omissions);
        enter(addProgram(*m_instance, job.request.files));
        parseToEndOfFile();
        if (!m_hasEnded) parseDeclaration();
        Outcome outcome = m_generator->finish(afterParsing);
        outcome.diagnostics = m_collector.take();
        return outcome;
    }

    std::vector<Symbol> complete(const std::vector<File>& files, const Question& question) {
        const std::string path = addProgram(*m_instance, files);
        m_generator->omitEverything();
        return compiler::complete(*m_instance, files, question, [&] {
            enter(path);
            parseToEndOfFile();
        });
    }

private:
    /// The program takes the place of the warm-up as the main file.
    void enter(const std::string& path) {
        clang::SourceManager& sources = m_instance->getSourceManager();
        const auto file = llvm::cantFail(m_instance->getFileManager().getFileRef(path));
        sources.setMainFileID(sources.createFileID(file, {}, clang::SrcMgr::C_User));
        clang::Preprocessor& preprocessor = m_instance->getPreprocessor();
        preprocessor.markIncluded(file);
        const bool isUnreadable = preprocessor.EnterSourceFile(sources.getMainFileID(), nullptr, {});
        if (!isUnreadable) m_parser->ConsumeToken();
    }

    /// The parser would take the end of a file for the end of the translation unit.
    void parseToEndOfFile() {
        while (!m_hasEnded && m_parser->getCurToken().isNot(clang::tok::eof)) parseDeclaration();
    }

    void parseDeclaration() {
        clang::Parser::DeclGroupPtrTy group;
        auto imports = clang::Sema::ModuleImportState::NotACXX20Module;
        m_hasEnded = m_parser->ParseTopLevelDecl(group, imports);
        if (group) m_generator->take(group.get());
    }

    std::string m_warmUp;
    DiagnosticCollector m_collector;
    std::unique_ptr<clang::CompilerInstance> m_instance;
    Action m_action;
    Generator* m_generator = nullptr;
    std::unique_ptr<clang::Parser> m_parser;
    std::optional<clang::EnterExpressionEvaluationContext> m_evaluation;
    bool m_hasEnded = false;
};

LiveAst::LiveAst(const Toolchain& toolchain, const std::string& preamble, const std::string& precompiled)
    : m_state(new State(toolchain, preamble, precompiled)) {}

Outcome LiveAst::compile(const Job& job, const std::function<void()>& afterParsing) {
    return m_state->compile(job, afterParsing);
}

std::vector<Symbol> LiveAst::complete(const std::vector<File>& files, const Question& question) {
    return m_state->complete(files, question);
}

} // namespace cuaderno::compiler
