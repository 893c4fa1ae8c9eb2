#include "compiler/preamble.h"

#include <clang/Basic/LangOptions.h>
#include <clang/Lex/Lexer.h>
#include <llvm/Support/Regex.h>

namespace cuaderno::compiler {

std::string preambleOf(const std::string& source) {
    static const llvm::Regex include("^#[ \t]*include[ \t]*(<[A-Za-z0-9_+/]+(\\.h)?>)");
    constexpr std::size_t longestDirective = 100;

    clang::LangOptions language;
    language.LineComment = true;
    const char* const begin = source.c_str();
    clang::Lexer lexer({}, language, begin, begin, begin + source.size());

    std::string preamble;
    clang::Token token{};
    lexer.LexFromRawLexer(token);
    while (token.is(clang::tok::hash)) {
        const llvm::StringRef directive = llvm::StringRef(source).substr(
            static_cast<std::size_t>(lexer.getBufferLocation() - begin) - 1, longestDirective);
        llvm::SmallVector<llvm::StringRef, 3> groups;
        if (!include.match(directive, &groups)) break;
        preamble += "#include " + groups[1].str() + "\n";
        do lexer.LexFromRawLexer(token);
        while (!token.isAtStartOfLine() && token.isNot(clang::tok::eof));
    }
    return preamble;
}

} // namespace cuaderno::compiler
