#include "compiler/strict_bounds.h"

#include "compiler/toolchain.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/AST/RecursiveASTVisitor.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

namespace cuaderno::compiler {
namespace {

class Finder : public clang::ASTConsumer, public clang::RecursiveASTVisitor<Finder> {
public:
    explicit Finder(AddressedSubscripts& found) : m_found(found) {}

    void Initialize(clang::ASTContext& context) override { m_sources = &context.getSourceManager(); }

    bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
        for (clang::Decl* declaration : group) {
            if (!m_sources->isInSystemHeader(declaration->getLocation())) TraverseDecl(declaration);
        }
        return true;
    }

    bool VisitUnaryOperator(clang::UnaryOperator* unary) {
        const clang::Expr* operand = unary->getSubExpr()->IgnoreParens();
        if (unary->getOpcode() == clang::UO_AddrOf && llvm::isa<clang::ArraySubscriptExpr>(operand))
            exempt(*operand);
        return true;
    }

    // Clang checks `array + n` in the same way, and that too may point at the end.
    bool VisitBinaryOperator(clang::BinaryOperator* binary) {
        if (binary->isAdditiveOp()) exempt(*binary);
        return true;
    }

private:
    void exempt(const clang::Expr& expression) {
        const clang::PresumedLoc place = m_sources->getPresumedLoc(expression.getExprLoc());
        if (place.isValid()) m_found.emplace(place.getLine(), place.getColumn());
    }

    AddressedSubscripts& m_found;
    const clang::SourceManager* m_sources = nullptr;
};

/// The handler's first argument starts with {file, line, column}.
bool mayPointAtEnd(const llvm::CallInst& report, const AddressedSubscripts& exempt) {
    const auto* data = llvm::cast<llvm::GlobalVariable>(report.getArgOperand(0));
    const llvm::Constant* place = data->getInitializer()->getAggregateElement(0U);
    const auto* file = llvm::dyn_cast<llvm::GlobalVariable>(place->getAggregateElement(0U));
    const auto number = [&](unsigned field) {
        return llvm::cast<llvm::ConstantInt>(place->getAggregateElement(field))->getZExtValue();
    };
    return !file ||
           !programFileName(llvm::cast<llvm::ConstantDataArray>(file->getInitializer())->getAsCString()) ||
           exempt.contains({number(1), number(2)});
}

} // namespace

std::unique_ptr<clang::ASTConsumer> findAddressedSubscripts(AddressedSubscripts& found) {
    return std::make_unique<Finder>(found);
}

void tightenBoundsChecks(llvm::Module& module, const AddressedSubscripts& exempt) {
    llvm::Function* handler = module.getFunction("__ubsan_handle_out_of_bounds_abort");
    if (!handler) return;
    for (llvm::User* user : handler->users()) {
        auto* report = llvm::dyn_cast<llvm::CallInst>(user);
        llvm::BasicBlock* check = report ? report->getParent()->getSinglePredecessor() : nullptr;
        auto* branch = check ? llvm::dyn_cast<llvm::BranchInst>(check->getTerminator()) : nullptr;
        if (!branch || !branch->isConditional() || !branch->hasMetadata(llvm::LLVMContext::MD_nosanitize))
            continue;
        auto* comparison = llvm::dyn_cast<llvm::ICmpInst>(branch->getCondition());
        if (comparison && comparison->getPredicate() == llvm::CmpInst::ICMP_ULE &&
            !mayPointAtEnd(*report, exempt))
            comparison->setPredicate(llvm::CmpInst::ICMP_ULT);
    }
}

} // namespace cuaderno::compiler
