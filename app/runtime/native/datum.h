// A typed piece of the game's memory. Reading one is safe whatever the memory holds, or if it is not there.
#pragma once

#include "protocol/module.h"
#include "protocol/observation.h"

namespace cuaderno::runtime {

class Datum {
public:
    /// `bits` stands in for the memory of a value that has no address of its own.
    Datum(const Module& module, TypeId type, std::uintptr_t address, std::optional<std::uint64_t> bits = {});

    const TypeInfo& type() const { return *m_type; }
    /// Its kind, its text and its number of parts.
    Value describe() const;
    /// Whether it holds no memory elsewhere, and so can still be read after its destructor has run.
    bool isSelfContained() const;

    /// Fields, elements, or what a pointer points at. Nothing if the container is broken.
    std::optional<std::uint64_t> partCount() const;
    std::string nameOfPart(std::uint64_t index) const;
    Datum part(std::uint64_t index) const;
    std::optional<Datum> partNamed(const std::string& name) const;

private:
    const TypeInfo& elementType() const { return m_module->types.at(m_type->element); }
    std::optional<std::uint64_t> word(std::size_t index = 0) const;
    std::optional<std::uint64_t> bits() const;
    std::optional<Value> describeScalar() const;
    std::optional<Value> describePointer() const;
    std::optional<Value> describeList() const;
    std::optional<Value> describeString() const;

    const Module* m_module;
    const TypeInfo* m_type;
    std::uintptr_t m_address;
    std::optional<std::uint64_t> m_bits;
};

} // namespace cuaderno::runtime
