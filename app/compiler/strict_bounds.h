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

/// Line and column of each subscript whose address the program takes with `&`.
using AddressedSubscripts = std::set<std::pair<unsigned, unsigned>>;

std::unique_ptr<clang::ASTConsumer> findAddressedSubscripts(AddressedSubscripts& found);

/// Makes every other subscript in the learner's files reject the index one past the end.
void tightenBoundsChecks(llvm::Module& module, const AddressedSubscripts& exempt);

} // namespace cuaderno::compiler
