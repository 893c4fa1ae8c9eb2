#include "compiler/code_cache.h"

#include "compiler/diagnostic_collector.h"
#include "compiler/linker.h"
#include "protocol/limits.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

namespace cuaderno::compiler {
namespace {

/// Past it the cache starts afresh. That costs one full build, so a larger program gets more room.
std::size_t roomFor(std::size_t largestProduct) {
    return std::min(limits::mebibyte + 8 * largestProduct, 24 * limits::mebibyte);
}

std::size_t roughSizeOf(const Product& product) {
    constexpr std::size_t overhead = 1024;
    std::size_t bytes = overhead + product.passages.size() * sizeof product.passages.front();
    for (const Atom& atom : product.object.atoms)
        bytes += overhead + atom.content.bytes.size() + atom.content.references.size() * sizeof(Reference);
    for (const Shape& shape : product.object.shapes) bytes += shape.size() * sizeof(TypeInfo);
    return bytes;
}

const std::string& symbolOf(const Definition& definition) {
    return definition.atom->labels.front().symbol;
}

bool isStatic(std::string_view symbol) {
    return symbol.starts_with("_ZL");
}

std::vector<Definition> rootsOf(const Product& product) {
    std::vector<Definition> roots;
    for (const Atom& atom : product.object.atoms) {
        if (atom.role == Atom::Role::Root) roots.push_back({&product, &atom});
    }
    return roots;
}

/// A failed assert(), or a lambda's name in a library's, would go on quoting the old file and line.
bool quotesItsPlace(std::vector<Definition> pending) {
    llvm::DenseSet<const Atom*> seen;
    while (!pending.empty()) {
        const Definition definition = pending.back();
        pending.pop_back();
        if (definition.atom->content.bytes.find(programFolder) != std::string::npos) return true;
        for (const Reference& reference : definition.atom->content.references) {
            const Definition used = definition.product->definitions.lookup(reference.symbol);
            if (used.atom && used.atom->role != Atom::Role::Root && seen.insert(used.atom).second)
                pending.push_back(used);
        }
    }
    return false;
}

/// A unit that draws a warning is compiled every time, so that no diagnostic has to be kept.
bool drawsWarning(const Unit& unit, const Outline& outline, const std::vector<Diagnostic>& warnings) {
    if (warnings.size() >= mostWarnings) return true; // its own may have been left out
    return llvm::any_of(warnings, [&](const Diagnostic& warning) {
        if (warning.location.line == 0) return true;
        const Passage* passage = outline.passageAt(warning.location.line);
        if (!passage) return false;
        const auto index = static_cast<std::size_t>(passage - outline.passages.data());
        const bool isInBody = passage->isFunction() && warning.location.line > passage->bodyLine;
        return isInBody ? unit.function == index : std::ranges::binary_search(unit.passages, index);
    });
}

/// Hands the roots of a product to the units that were compiled for it.
void distribute(const Product& product, const std::vector<Declaration>& declarations, Plan& plan,
                const Outline& outline) {
    llvm::DenseSet<const Atom*> functions;
    std::size_t unit = 0;
    for (const Declaration& declaration : declarations) {
        if (!outline.passageAt(declaration.firstLine)->isFunction()) continue;
        UnitCode& code = plan.code[++unit];
        const Definition root = product.definitions.lookup(declaration.symbol);
        if (code.product || !root.atom) continue;
        code = {&product, {root}};
        functions.insert(root.atom);
    }
    if (UnitCode& rest = plan.code.front(); !rest.product) {
        rest = {&product, rootsOf(product)};
        std::erase_if(rest.roots, [&](const Definition& root) { return functions.contains(root.atom); });
    }
}

/// A line of an older source goes with its passage, which the new source must have too.
class LineMover {
public:
    LineMover(const Outline& outline, const Product& newest) : m_newest(&newest) {
        for (const Passage& passage : outline.passages)
            m_firstLines.emplace(passage.signature, passage.firstLine);
    }

    int operator()(const Product& product, int line) const {
        const auto next = std::ranges::upper_bound(product.passages, line, {}, &std::pair<int, Hash>::first);
        if (&product == m_newest || next == product.passages.begin()) return line;
        const auto& [firstLine, signature] = next[-1];
        const auto now = m_firstLines.find(signature);
        return now == m_firstLines.end() ? line : line - firstLine + now->second;
    }

private:
    const Product* m_newest;
    std::unordered_map<Hash, int> m_firstLines;
};

} // namespace

bool Plan::isSettledBy(const Outcome& outcome) const {
    if (!outline || (omissions.bodies.empty() && !omissions.globals && omissions.readySymbols.empty()))
        return true;
    // A full build would only take longer.
    if (!outcome.diagnostics.empty() && outcome.diagnostics.front().id == timeLimitId) return true;
    const auto isInOmittedBody = [this](const std::string& name) {
        return llvm::any_of(omissions.bodies, [&](int line) {
            const std::string_view text = outline->passageAt(line)->text;
            return text.find(name, text.find('{')) != std::string_view::npos;
        });
    };
    const auto isCertain = [&](const Diagnostic& diagnostic) {
        const Passage* passage = outline->passageAt(diagnostic.location.line);
        if (passage && passage->isFunction() && diagnostic.location.line > passage->bodyLine) return true;
        // After an error between functions, there is no telling what Clang made of the rest.
        if (diagnostic.severity == Severity::Error) return false;
        const bool isAboutUse =
            diagnostic.id.starts_with("warn_unused") || diagnostic.id.starts_with("warn_unneeded");
        return !isAboutUse || llvm::none_of(diagnostic.arguments, isInOmittedBody);
    };
    return outcome.isSeparable && outline->matches(outcome.declarations) &&
           llvm::all_of(outcome.diagnostics, isCertain);
}

void Plan::omitNothing() {
    omissions = {};
    std::ranges::fill(code, UnitCode());
}

Plan CodeCache::planFor(const std::string& source) {
    if (m_bytes > roomFor(m_largestProduct)) *this = {};
    Plan plan{outlineOf(source)};
    if (!plan.outline) return plan;
    for (const Unit& unit : plan.outline->units) {
        const auto known = m_units.find(unit.key);
        const UnitCode& code = plan.code.emplace_back(known == m_units.end() ? UnitCode() : known->second);
        if (!code.product || !unit.function) continue;
        plan.omissions.bodies.push_back(plan.outline->passages[*unit.function].nameLine);
        for (const Reference& reference : code.roots.front().atom->content.references) {
            if (isStatic(reference.symbol) && reference.symbol != symbolOf(code.roots.front()))
                plan.omissions.usedSymbols.push_back(reference.symbol);
        }
    }
    plan.omissions.globals = plan.code.front().product != nullptr;
    for (const Hash key : {plan.outline->ambientKey, plan.outline->units.front().key}) {
        if (const auto ready = m_inlineFunctions.find(key); ready != m_inlineFunctions.end()) {
            for (const llvm::StringRef symbol : ready->second.keys())
                plan.omissions.readySymbols.push_back(symbol.str());
        }
    }
    return plan;
}

Module CodeCache::complete(Plan plan, Outcome outcome) {
    Object object = std::move(outcome.object).value_or(Object());
    if (!plan.outline || !outcome.isSeparable || !plan.outline->matches(outcome.declarations)) {
        const Product whole(std::move(object));
        return link({rootsOf(whole), &whole, whole.object.files});
    }

    const Outline& outline = *plan.outline;
    Product& product = m_products.emplace_back(std::move(object));
    for (const Passage& passage : outline.passages)
        product.passages.emplace_back(passage.firstLine, passage.signature);
    const std::size_t size = roughSizeOf(product);
    m_bytes += size;
    m_largestProduct = std::max(m_largestProduct, size);
    for (const std::string& symbol : outcome.borrowedSymbols) {
        for (const Hash key : {outline.ambientKey, outline.units.front().key}) {
            if (const Definition ready = m_inlineFunctions[key].lookup(symbol); ready.atom)
                product.definitions.try_emplace(symbol, ready);
        }
    }
    distribute(product, outcome.declarations, plan, outline);
    keepInlineFunctions(product, outline);

    Parts parts{{}, plan.code.front().product, product.object.files, LineMover(outline, product)};
    for (const auto& [unit, code] : llvm::zip(outline.units, plan.code)) {
        llvm::append_range(parts.roots, code.roots);
        if (code.product == &product && !drawsWarning(unit, outline, outcome.diagnostics) &&
            !quotesItsPlace(code.roots))
            m_units.emplace(unit.key, code);
    }
    return link(std::move(parts));
}

void CodeCache::keepInlineFunctions(const Product& product, const Outline& outline) {
    std::vector<std::string> mangledNames;
    for (const Passage& passage : outline.passages) {
        for (const std::string_view name : passage.names)
            mangledNames.push_back(std::to_string(name.size()).append(name));
    }
    for (const Atom& atom : product.object.atoms) {
        const Definition function{&product, &atom};
        if (atom.role != Atom::Role::Inline || quotesItsPlace({function})) continue;
        const llvm::StringRef symbol = symbolOf(function);
        const bool isOwn =
            !symbol.starts_with("_Z") ||
            llvm::any_of(mangledNames, [&](const std::string& name) { return symbol.contains(name); });
        m_inlineFunctions[isOwn ? outline.units.front().key : outline.ambientKey].try_emplace(symbol,
                                                                                              function);
    }
}

} // namespace cuaderno::compiler
