// The code of earlier builds, so that a build compiles only the functions that differ. Its module and its
// diagnostics are exactly those of a full build.
#pragma once

#include "compiler/product.h"

#include <list>
#include <unordered_map>

namespace cuaderno::compiler {

/// A unit that has been compiled.
struct UnitCode {
    const Product* product = nullptr;
    std::vector<Definition> roots{};
};

/// How one source is to be built. It points into the source, and lasts until the cache makes the next one.
struct Plan {
    std::optional<Outline> outline{};
    /// For each unit of the outline; with no product if it must be compiled.
    std::vector<UnitCode> code{};
    Omissions omissions{};

    /// Whether the outcome of a job with these omissions tells all that a full build would.
    bool isSettledBy(const Outcome& outcome) const;
    void omitNothing();
};

class CodeCache {
public:
    Plan planFor(const std::string& source);
    /// Links what a worker compiled with the rest of the plan, and keeps it for later. Throws as link() does.
    Module complete(Plan plan, Outcome outcome);

private:
    void keepInlineFunctions(const Product& product, const Outline& outline);

    std::list<Product> m_products;
    std::size_t m_bytes = 0;
    std::size_t m_largestProduct = 0;
    std::unordered_map<Hash, UnitCode> m_units;
    /// By the key of the passages that they depend on: the ambient ones, or all but the plain functions.
    std::unordered_map<Hash, llvm::StringMap<Definition>> m_inlineFunctions;
};

} // namespace cuaderno::compiler
