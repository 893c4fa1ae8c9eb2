#include "compiler/huge_pages.h"

#include "protocol/limits.h"

#include <llvm/Support/MathExtras.h>

#include <cstring>
#include <link.h>
#include <linux/mman.h>
#include <memory>
#include <span>
#include <sys/mman.h>

namespace cuaderno::compiler {
namespace {

constexpr std::size_t hugePage = 2 * limits::mebibyte;

void moveToHugePages(void* code, std::size_t size) {
    std::size_t room = size + hugePage;
    void* const spare = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (spare == MAP_FAILED) return;
    void* copy = spare;
    std::align(hugePage, size, copy, room);
    madvise(copy, size, MADV_HUGEPAGE);
    std::memcpy(copy, code, size);
    // In small pages, the copy would make every fork slower.
    if (madvise(copy, size, MADV_COLLAPSE) == 0 && mprotect(copy, size, PROT_READ | PROT_EXEC) == 0)
        mremap(copy, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, code);
    munmap(spare, size + hugePage);
}

int moveCodeOf(dl_phdr_info* library, std::size_t /*size*/, void* /*data*/) {
    for (const auto& segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
        const std::uintptr_t start = library->dlpi_addr + segment.p_vaddr;
        const std::uintptr_t first = llvm::alignTo(start, hugePage);
        const std::uintptr_t end = llvm::alignDown(start + segment.p_filesz, hugePage);
        if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0 && first < end)
            moveToHugePages(reinterpret_cast<void*>(first), end - first); // NOLINT(performance-no-int-to-ptr)
    }
    return 0;
}

} // namespace

void moveCodeToHugePages() {
    dl_iterate_phdr(moveCodeOf, nullptr);
}

} // namespace cuaderno::compiler
