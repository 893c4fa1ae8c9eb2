#include "runtime/native/fault_context.h"

#include "protocol/limits.h"
#include "runtime/native/variables.h"

namespace cuaderno::runtime {
namespace {

std::string simpleValuesOf(const CodeMap& code, const Activation& call) {
    constexpr std::size_t longestList = 160;
    std::string list;
    for (const Variable& local : localsOf(code, call, Stance::Running)) {
        const Value value = local.datum.describe();
        if (value.parts > 0 || value.kind == Value::Kind::Record || local.info->isConstant ||
            list.size() > longestList)
            continue;
        list += (list.empty() ? "" : ", ") + local.info->name + " = " + value.text;
    }
    return list;
}

/// The library's assertion gives neither index nor size, but its subscript is still on the stack.
void addIndexAndSize(Diagnostic& fault, const CodeMap& code, const Activation& subscript) {
    const std::vector<Variable> arguments = localsOf(code, subscript, Stance::Running);
    if (arguments.size() < 2 || arguments[0].datum.type().kind != TypeInfo::Kind::Pointer) return;
    const auto size = arguments[0].datum.part(0).partCount();
    const Value index = arguments[1].datum.describe();
    if (!size || index.kind != Value::Kind::Number ||
        arguments[0].datum.part(0).type().kind == TypeInfo::Kind::Opaque)
        return;
    // Shown as signed: an unsigned 0 - 1 is better understood as -1.
    const std::string signedIndex =
        std::to_string(static_cast<std::int64_t>(std::strtoull(index.text.c_str(), nullptr, 10)));
    fault.id = *size == 0 ? "empty-index" : "array-index";
    fault.arguments = {signedIndex, std::to_string(*size), std::to_string(*size - 1)};
}

} // namespace

SourceLocation locateCaller(const CodeMap& code) {
    for (const Activation& call : code.stack()) {
        if (SourceLocation place = code.locate(call); place.line > 0) return place;
    }
    return {};
}

void addContext(Diagnostic& fault, const CodeMap& code) {
    for (const Activation& call : code.stack()) {
        const SourceLocation place = code.locate(call);
        if (place.line > 0 && fault.stack.size() < limits::stackCalls)
            fault.stack.push_back({call.function->name, place, simpleValuesOf(code, call)});
        else if (fault.stack.empty() && fault.id == "container-index")
            addIndexAndSize(fault, code, call);
    }
    if (fault.location.line == 0 && !fault.stack.empty()) fault.location = fault.stack.front().location;
}

} // namespace cuaderno::runtime
