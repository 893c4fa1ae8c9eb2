// An object that has arrived from a worker, ready to be linked in this build and in later ones.
#pragma once

#include "compiler/outline.h"

#include <llvm/ADT/StringMap.h>

namespace cuaderno::compiler {

struct Product;

/// Where a symbol is.
struct Definition {
    const Product* product = nullptr;
    const Atom* atom = nullptr;
};

struct Product {
    explicit Product(Object compiled) : object(std::move(compiled)) {
        for (const Atom& atom : object.atoms) {
            for (const Label& label : atom.labels) definitions[label.symbol] = {this, &atom};
        }
    }
    Product(const Product&) = delete;
    Product& operator=(const Product&) = delete;

    Object object;
    /// Its own, and those of the ready functions that it was compiled without.
    llvm::StringMap<Definition> definitions;
    /// The first line and the signature of each passage of its source.
    std::vector<std::pair<int, Hash>> passages;
};

} // namespace cuaderno::compiler
