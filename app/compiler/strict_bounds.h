// Closes a gap in Clang's array check, which lets `Marciano& m = marcianos[11]` through for an array
// of 11 because `&marcianos[11]` is a valid end pointer. That off-by-one is a beginner's usual slip.
#pragma once

#include <memory>
#include <set>

namespace clang {
class ASTConsumer;
}
namespace llvm {
class Module;
}

namespace cuaderno::compiler {

/// By line and column.
struct Subscripts {
    /// Those whose address the program takes with `&`.
    std::set<std::pair<unsigned, unsigned>> addressed;
    /// Those whose index is a constant equal to the array's size. Clang has already decided that these pass.
    std::set<std::pair<unsigned, unsigned>> atEnd;
};

std::unique_ptr<clang::ASTConsumer> findSubscripts(Subscripts& found);

/// Makes every subscript in the learner's files that is not addressed reject the index one past the end.
void tightenBoundsChecks(llvm::Module& module, const Subscripts& subscripts);

} // namespace cuaderno::compiler
