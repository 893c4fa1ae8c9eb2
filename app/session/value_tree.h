// A run's variables as a tree, and as JSON.
#pragma once

#include "protocol/observation.h"

#include <QJsonObject>

namespace cuaderno {

struct ValueNode {
    Value value;
    std::uint64_t key = 0;
    std::vector<ValueNode> children{};

    /// As it would be written in code: 'a' and "hola" have their quotes. A row of characters is its text.
    QString shownText() const;
    bool isMatrix() const;
    /// The parts that were past a limit.
    std::uint64_t unlisted() const;
};

std::vector<ValueNode> treeOf(const std::vector<Value>& values);

/// As in code: "marcianos[3].x".
QString nameOf(const ValuePath& path);

QJsonObject jsonOf(const std::vector<ValueNode>& variables);

} // namespace cuaderno
