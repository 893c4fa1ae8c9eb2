#include "session/value_tree.h"

#include <QJsonArray>

#include <cmath>

namespace cuaderno {
namespace {

using Kind = Value::Kind;

/// The text in an array of characters, unless something follows its end.
std::optional<QString> textIn(const ValueNode& list) {
    if (list.value.kind != Kind::List || list.children.empty() || list.unlisted() > 0) return std::nullopt;
    QByteArray bytes;
    for (const ValueNode& child : list.children) {
        if (child.value.kind != Kind::Char) return std::nullopt;
        // The runner writes a byte that is not printable as a backslash and its number.
        const auto text = QByteArray::fromStdString(child.value.text);
        if (text.size() > 1 && text.startsWith('\\'))
            bytes += text == "\\n" ? '\n' : static_cast<char>(text.mid(1).toInt());
        else
            bytes += text;
    }
    while (bytes.endsWith('\0')) bytes.chop(1);
    return bytes.contains('\0') ? std::nullopt : std::optional(QString::fromUtf8(bytes));
}

QJsonValue jsonOfNumber(const QString& text) {
    bool isNumber = false;
    if (const qint64 whole = text.toLongLong(&isNumber); isNumber) return whole;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? QJsonValue(number) : text;
}

QJsonValue jsonOfNode(const ValueNode& node) {
    const QString text = QString::fromStdString(node.value.text);
    const QString more = "… " + QString::number(node.unlisted());
    switch (node.value.kind) {
    case Kind::Number: return jsonOfNumber(text);
    case Kind::Bool: return text == "true";
    case Kind::Record: return node.children.empty() ? QJsonValue(text) : jsonOf(node.children);
    case Kind::Pointer:
        if (text == "nullptr") return QJsonValue::Null;
        return node.children.empty() ? text : jsonOfNode(node.children.front());
    case Kind::List: {
        if (const auto characters = textIn(node)) return *characters;
        QJsonArray elements;
        for (const ValueNode& child : node.children) elements += jsonOfNode(child);
        if (node.unlisted() > 0) elements += more;
        return elements;
    }
    default: return text;
    }
}

} // namespace

QString ValueNode::shownText() const {
    QString text = QString::fromStdString(value.text);
    if (value.kind == Kind::Char) return '\'' + text + '\'';
    if (value.kind == Kind::Text) return '"' + text + '"';
    if (const auto characters = textIn(*this)) return '"' + *characters + '"';
    if (isMatrix()) return QString("%1 × %2").arg(value.parts).arg(children.front().value.parts);
    if (children.empty()) return text;

    // A glimpse of what is inside.
    constexpr qsizetype longest = 60;
    QString glimpse;
    for (const ValueNode& child : children) {
        if (!glimpse.isEmpty()) glimpse += ", ";
        glimpse += glimpse.size() > longest ? "…" : child.shownText();
        if (glimpse.endsWith(", …")) break;
    }
    if (value.kind == Kind::Pointer) return "→ " + glimpse;
    return value.kind == Kind::List && !children.front().children.empty() ? text : '{' + glimpse + '}';
}

bool ValueNode::isMatrix() const {
    const auto isRow = [](const ValueNode& row) {
        return row.value.kind == Kind::List &&
               std::ranges::all_of(row.children, [](const ValueNode& cell) { return cell.value.parts == 0; });
    };
    return value.kind == Kind::List && !children.empty() && std::ranges::all_of(children, isRow);
}

std::uint64_t ValueNode::unlisted() const {
    return value.parts - std::min<std::uint64_t>(value.parts, children.size());
}

std::vector<ValueNode> treeOf(const std::vector<Value>& values) {
    ValueNode root;
    for (const Value& value : values) {
        ValueNode* parent = &root;
        for (int depth = 0; depth < value.depth && !parent->children.empty(); ++depth)
            parent = &parent->children.back();
        parent->children.push_back({value, keyOf(parent->key, value.name)});
    }
    return std::move(root.children);
}

QString nameOf(const ValuePath& path) {
    QString name;
    for (const std::string& part : path) {
        const QString step = QString::fromStdString(part);
        if (name.isEmpty())
            name = step;
        else if (step == "*")
            name = "(*" + name + ')';
        else
            name += !step.isEmpty() && step.front().isDigit() ? '[' + step + ']' : '.' + step;
    }
    return name;
}

QJsonObject jsonOf(const std::vector<ValueNode>& variables) {
    QJsonObject object;
    for (const ValueNode& variable : variables)
        object[QString::fromStdString(variable.value.name)] = jsonOfNode(variable);
    return object;
}

} // namespace cuaderno
