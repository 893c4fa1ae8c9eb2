#include "compiler/diagnostic_collector.h"

#include "compiler/toolchain.h"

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
    const auto kind = info.getArgKind(index);
    // A type that the message does not print may be null, as it is for `2y`.
    const bool isNullType = kind == clang::DiagnosticsEngine::ak_qualtype && info.getRawArg(index) == 0;
    if (isNullType || kind == clang::DiagnosticsEngine::ak_qualtype_pair) return {};
    const std::string text = formatted(info, "%" + std::to_string(index));
    // Names come as 'name', and types as 'name' (aka '...').
    const std::size_t closing = text.find('\'', 1);
    return text.starts_with('\'') && closing != std::string::npos ? text.substr(1, closing - 1) : text;
}

SourceLocation locationOf(const clang::Diagnostic& info) {
    return info.hasSourceManager() ? locationInProgram(info.getSourceManager(), info.getLocation())
                                   : SourceLocation();
}

/// Web pages and word processors put these in place of the keyboard's signs. Clang only offers to remove
/// them.
std::vector<Replacement> fixOfLookAlike(const clang::SourceManager& sources, clang::SourceLocation place) {
    struct LookAlike {
        std::string_view sign;
        const char* meant;
        std::string_view closer{};
    };
    static constexpr std::array<LookAlike, 11> lookAlikes{{{"“", "\"", "”"},
                                                           {"”", "\"", "”"},
                                                           {"«", "\"", "»"},
                                                           {"‘", "'", "’"},
                                                           {"’", "'", "’"},
                                                           {"´", "'", "´"},
                                                           {"–", "-"},
                                                           {"—", "-"},
                                                           {"−", "-"},
                                                           {"×", "*"},
                                                           {"÷", "/"}}};
    const char* start = sources.getCharacterData(place);
    const std::string_view line(start, std::strcspn(start, "\r\n"));
    const auto* found =
        std::ranges::find_if(lookAlikes, [&](const LookAlike& each) { return line.starts_with(each.sign); });
    if (found == lookAlikes.end()) return {};
    const auto replacing = [&](std::size_t offset, std::string_view sign) {
        const auto at = [&](std::size_t bytes) {
            return locationInProgram(sources, place.getLocWithOffset(static_cast<int>(bytes)));
        };
        return Replacement{at(offset), at(offset + sign.size()), found->meant};
    };
    std::vector<Replacement> fix{replacing(0, found->sign)};
    if (const std::size_t end = line.find(found->closer, 1);
        !found->closer.empty() && end != std::string_view::npos)
        fix.push_back(replacing(end, found->closer));
    return fix;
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
    const bool isStraySign = info.getID() == clang::diag::err_character_not_allowed ||
                             info.getID() == clang::diag::err_character_not_allowed_identifier;
    if (!isStraySign || fix.empty()) return fix;
    auto better =
        fixOfLookAlike(info.getSourceManager(), info.getSourceManager().getSpellingLoc(info.getLocation()));
    return better.empty() ? fix : better;
}

/// Of the notes that offer a fix, those that do what the learner meant rather than silence a warning.
bool offersRealFix(unsigned note) {
    return note == clang::diag::note_condition_assign_to_comparison ||
           note == clang::diag::note_equality_comparison_to_assign ||
           note == clang::diag::note_var_fixit_add_initialization;
}

/// "No matching function" leaves it to these notes to say what is wrong with the arguments.
bool rejectsCandidate(unsigned note) {
    return note == clang::diag::note_ovl_candidate_arity ||
           note == clang::diag::note_ovl_candidate_arity_one ||
           note == clang::diag::note_ovl_candidate_bad_conv ||
           note == clang::diag::note_ovl_candidate_bad_list_argument ||
           note == clang::diag::note_ovl_candidate_bad_value_category;
}

std::string messageOf(const clang::Diagnostic& info) {
    llvm::SmallString<128> message;
    info.FormatDiagnostic(message);
    return message.substr(0, longestText).str();
}

void addNote(Diagnostic& diagnostic, const clang::Diagnostic& note) {
    // An error inside a library's template belongs to the line that asked for it.
    if (diagnostic.location.line == 0) diagnostic.location = locationOf(note);
    if (diagnostic.fix.empty() && offersRealFix(note.getID())) diagnostic.fix = fixOf(note);
    if (diagnostic.id == "err_ovl_no_viable_function_in_call" && rejectsCandidate(note.getID()))
        diagnostic.message = (diagnostic.message + "; " + messageOf(note)).substr(0, longestText);
}

/// Clang takes "Rojo" for "goto" and "entero" for "extern". No beginner meant those, so the guess goes.
void dropFarFetchedSuggestion(Diagnostic& diagnostic) {
    constexpr std::string_view suffix = "_suggest";
    constexpr std::array rareKeywords{"asm",    "extern",  "export",  "friend",  "goto",
                                      "inline", "mutable", "signed",  "typeid",  "register",
                                      "typeof", "union",   "virtual", "volatile"};
    if (!diagnostic.id.ends_with(suffix) || diagnostic.fix.size() != 1) return;
    if (!llvm::is_contained(rareKeywords, diagnostic.fix.front().text)) return;
    diagnostic.id.resize(diagnostic.id.size() - suffix.size());
    diagnostic.fix.clear();
}

} // namespace

void DiagnosticCollector::HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                                           const clang::Diagnostic& info) {
    DiagnosticConsumer::HandleDiagnostic(level, info);
    if (level == clang::DiagnosticsEngine::Note) {
        if (m_keptLatest) addNote(m_diagnostics.back(), info);
        return;
    }

    const bool isError = level >= clang::DiagnosticsEngine::Error;
    m_keptLatest = m_diagnostics.size() < (isError ? limits::diagnostics : mostWarnings) &&
                   info.getID() != clang::diag::fatal_too_many_errors;
    if (!m_keptLatest) return;

    Diagnostic diagnostic{isError ? Severity::Error : Severity::Warning,
                          nameOf(info.getID()),
                          messageOf(info),
                          {},
                          locationOf(info),
                          fixOf(info)};
    for (unsigned index = 0; index < info.getNumArgs(); ++index)
        diagnostic.arguments.push_back(argumentOf(info, index));
    dropFarFetchedSuggestion(diagnostic);
    m_diagnostics.push_back(std::move(diagnostic));
}

} // namespace cuaderno::compiler
