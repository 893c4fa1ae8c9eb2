#include "compiler/diagnostic_collector.h"

#include "compiler/toolchain.h"
#include "protocol/limits.h"

#include <clang/Basic/AllDiagnostics.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

namespace cuaderno::compiler {
namespace {

constexpr std::size_t longestText = 2000;

// Clang's numbers change with each version; its names mostly stay.
const char* nameOf(unsigned id) {
    struct Named {
        unsigned id;
        const char* name;
    };
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): too long to deduce a std::array
    static constexpr Named names[] = {
#define DIAG(Name, ...) {clang::diag::Name, #Name},
#include <clang/Basic/DiagnosticASTKinds.inc>
#include <clang/Basic/DiagnosticCommonKinds.inc>
#include <clang/Basic/DiagnosticFrontendKinds.inc>
#include <clang/Basic/DiagnosticLexKinds.inc>
#include <clang/Basic/DiagnosticParseKinds.inc>
#include <clang/Basic/DiagnosticSemaKinds.inc>
#undef DIAG
    };
    const auto* found = std::ranges::find(names, id, &Named::id);
    return found == std::end(names) ? "" : found->name;
}

std::string formatted(const clang::Diagnostic& info, llvm::StringRef format) {
    llvm::SmallString<128> text;
    info.FormatDiagnostic(format.begin(), format.end(), text);
    return text.substr(0, longestText).str();
}

std::string argumentOf(const clang::Diagnostic& info, unsigned index) {
    if (info.getArgKind(index) == clang::DiagnosticsEngine::ak_qualtype_pair) return {};
    const std::string text = formatted(info, "%" + std::to_string(index));
    // Names come as 'name', and types as 'name' (aka '...').
    const std::size_t closing = text.find('\'', 1);
    return text.starts_with('\'') && closing != std::string::npos ? text.substr(1, closing - 1) : text;
}

SourceLocation locationOf(const clang::Diagnostic& info) {
    return info.hasSourceManager() ? locationInProgram(info.getSourceManager(), info.getLocation())
                                   : SourceLocation();
}

/// Nothing unless all of it can be made in the learner's own text.
std::vector<Replacement> fixOf(const clang::Diagnostic& info) {
    std::vector<Replacement> fix;
    for (const clang::FixItHint& hint : info.getFixItHints()) {
        const clang::SourceManager& sources = info.getSourceManager();
        const auto range = clang::Lexer::makeFileCharRange(hint.RemoveRange, sources, clang::LangOptions());
        fix.push_back({locationInProgram(sources, range.getBegin()),
                       locationInProgram(sources, range.getEnd()), hint.CodeToInsert});
        if (fix.back().begin.line == 0 || hint.InsertFromRange.isValid()) return {};
    }
    return fix;
}

/// Of the notes that offer a fix, those that do what the learner meant rather than silence a warning.
bool offersRealFix(unsigned note) {
    return note == clang::diag::note_condition_assign_to_comparison ||
           note == clang::diag::note_equality_comparison_to_assign ||
           note == clang::diag::note_var_fixit_add_initialization;
}

} // namespace

void DiagnosticCollector::HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                                           const clang::Diagnostic& info) {
    DiagnosticConsumer::HandleDiagnostic(level, info);
    if (level == clang::DiagnosticsEngine::Note) {
        // An error inside a library's template belongs to the line that asked for it.
        if (m_keptLatest && m_diagnostics.back().location.line == 0)
            m_diagnostics.back().location = locationOf(info);
        if (m_keptLatest && m_diagnostics.back().fix.empty() && offersRealFix(info.getID()))
            m_diagnostics.back().fix = fixOf(info);
        return;
    }

    const bool isError = level >= clang::DiagnosticsEngine::Error;
    // Warnings may fill only half of the room, so that they never crowd out the errors.
    m_keptLatest = m_diagnostics.size() < limits::diagnostics / (isError ? 1 : 2) &&
                   info.getID() != clang::diag::fatal_too_many_errors;
    if (!m_keptLatest) return;

    llvm::SmallString<128> message;
    info.FormatDiagnostic(message);
    Diagnostic diagnostic{isError ? Severity::Error : Severity::Warning,
                          nameOf(info.getID()),
                          message.substr(0, longestText).str(),
                          {},
                          locationOf(info),
                          fixOf(info)};
    for (unsigned index = 0; index < info.getNumArgs(); ++index)
        diagnostic.arguments.push_back(argumentOf(info, index));
    m_diagnostics.push_back(std::move(diagnostic));
}

} // namespace cuaderno::compiler
