#include "compiler/symbols.h"

#include "compiler/toolchain.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/SourceManager.h>

namespace cuaderno::compiler {
namespace {

constexpr std::size_t longestDeclaration = 300;

std::string printed(const clang::Decl& declaration) {
    clang::PrintingPolicy policy = declaration.getASTContext().getPrintingPolicy();
    policy.TerseOutput = true;
    policy.PolishForDeclaration = true;
    policy.SuppressImplicitBase = true;
    const auto* variable = llvm::dyn_cast<clang::VarDecl>(&declaration);
    policy.SuppressInitializers =
        !variable || !(variable->getType().isConstQualified() || llvm::isa<clang::ParmVarDecl>(variable));
    std::string text;
    llvm::raw_string_ostream stream(text);
    declaration.print(stream, policy);
    llvm::StringRef shown = text;
    shown.consume_back(" {}");
    return shown.take_front(longestDeclaration).str();
}

void writeSignature(const clang::FunctionDecl& function, std::optional<unsigned> argument, Symbol& symbol) {
    std::string& text = symbol.declaration;
    if (!llvm::isa<clang::CXXConstructorDecl>(function))
        text = function.getReturnType().getAsString(function.getASTContext().getPrintingPolicy()) + ' ';
    text += symbol.name + '(';
    for (unsigned index = 0; index < function.getNumParams(); ++index) {
        if (index > 0) text += ", ";
        if (index == argument) symbol.argumentBegin = static_cast<std::uint32_t>(text.size());
        text += printed(*function.getParamDecl(index));
        if (index == argument) symbol.argumentEnd = static_cast<std::uint32_t>(text.size());
    }
    text += function.isVariadic() ? ", ...)" : ")";
}

const clang::NamedDecl& definitionOf(const clang::NamedDecl& declaration) {
    if (const auto* function = declaration.getAsFunction(); function && function->getDefinition())
        return *function->getDefinition();
    if (const auto* tag = llvm::dyn_cast<clang::TagDecl>(&declaration); tag && tag->getDefinition())
        return *tag->getDefinition();
    return declaration; // NOLINT(bugprone-return-const-ref-from-parameter): no declaration is a temporary
}

std::string commentOf(const clang::NamedDecl& declaration) {
    const clang::ASTContext& context = declaration.getASTContext();
    const clang::RawComment* comment = context.getRawCommentForAnyRedecl(&declaration);
    if (!comment) return {};
    // A comment that a blank line sets apart is about something else.
    const auto& sources = context.getSourceManager();
    if (sources.getSpellingLineNumber(comment->getEndLoc()) + 1 <
        sources.getSpellingLineNumber(declaration.getCanonicalDecl()->getBeginLoc()))
        return {};
    const std::string text = comment->getFormattedText(sources, context.getDiagnostics());
    return llvm::StringRef(text).ltrim("< ").str();
}

} // namespace

Provenance provenanceOf(const clang::NamedDecl& declaration) {
    const clang::SourceManager& sources = declaration.getASTContext().getSourceManager();
    const llvm::StringRef file = sources.getFilename(sources.getFileLoc(declaration.getLocation()));
    if (file == apiHeader) return Provenance::Api;
    return programFileName(file) ? Provenance::Learner : Provenance::Library;
}

Symbol symbolOf(const clang::NamedDecl& declaration, std::optional<unsigned> argument) {
    Symbol symbol{declaration.getNameAsString()};
    if (const clang::FunctionDecl* function = declaration.getAsFunction())
        writeSignature(*function, argument, symbol);
    else
        symbol.declaration = printed(declaration);
    // The library's comments are in English, and not for beginners.
    if (provenanceOf(declaration) != Provenance::Library) symbol.documentation = commentOf(declaration);
    symbol.definition = locationInProgram(declaration.getASTContext().getSourceManager(),
                                          definitionOf(declaration).getLocation());
    return symbol;
}

} // namespace cuaderno::compiler
