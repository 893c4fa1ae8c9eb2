// A fork starts with none of a library's pages mapped, and a short build spends a fifth of its time faulting
// Clang's in and unmapping them again. Huge pages of our own it inherits at almost no cost.
#pragma once

namespace cuaderno::compiler {

/// Copies the code of the loaded libraries to huge pages, which takes about 180 MB. Leaves it as it is where
/// the kernel has none to give.
void moveCodeToHugePages();

} // namespace cuaderno::compiler
