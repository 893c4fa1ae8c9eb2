#include "ui/game/variables_view.h"

#include "protocol/limits.h"

#include <QHeaderView>
#include <QToolTip>

namespace cuaderno {
namespace {

enum Column : std::uint8_t { Name, Content };
constexpr int rawName = Qt::UserRole;

ValuePath pathOf(const QTreeWidgetItem& item) {
    ValuePath path = item.parent() ? pathOf(*item.parent()) : ValuePath();
    path.push_back(item.data(Name, rawName).toString().toStdString());
    return path;
}

} // namespace

VariablesView::VariablesView(Playback& playback) : m_playback(playback) {
    setObjectName("variables");
    setAccessibleName(tr("Variables"));
    setToolTip(tr("Tick a variable to follow it in the desk check."));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setItemDelegateForColumn(Content, &m_painter);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);

    m_throttle.setSingleShot(true);
    connect(&m_throttle, &QTimer::timeout, this, &VariablesView::read);
    connect(&playback, &Playback::changed, this, [this] {
        // Numbers that changed sixty times a second could not be read.
        if (isVisible() && !m_throttle.isActive()) m_throttle.start(m_playback.isPlaying() ? 66 : 0);
    });
    connect(&playback, &Playback::began, this, [this] { m_memory.clear(); });
    connect(this, &QTreeWidget::itemExpanded, this, &VariablesView::fill);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) { pin(*item); });
}

void VariablesView::setTheme(const Theme& theme) {
    m_theme = theme;
    m_painter.setChangedColor(theme.color("changed"));
    setFont(theme.codeFont());
    fill();
}

void VariablesView::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    m_memory.clear();
    inquire(true);
}

void VariablesView::hideEvent(QHideEvent* event) {
    QTreeWidget::hideEvent(event);
    inquire(false);
}

void VariablesView::inquire(bool wantsVariables) {
    Inquiry inquiry = m_playback.session().inquiry();
    inquiry.variables = wantsVariables;
    m_playback.inquire(inquiry);
}

void VariablesView::read() {
    const Session& session = m_playback.session();
    // A program that failed before its first frame still has variables worth seeing.
    const RunState& run = session.latest().variables.empty() ? session.shown() : session.latest();
    m_root.children = treeOf(run.variables);
    const bool isNewFrame = std::exchange(m_frameRead, run.frame) != run.frame;
    m_readings += isNewFrame ? 1 : 0;
    noteChanges(m_root.children);
    m_memory.removeIf([this](auto entry) { return entry->seen != m_readings; });
    fill();
}

void VariablesView::noteChanges(const std::vector<ValueNode>& nodes) {
    for (const ValueNode& node : nodes) {
        noteChanges(node.children);
        const bool isKnown = m_memory.contains(node.key);
        int changed = m_memory.value(node.key).changed;
        if (isKnown && m_memory[node.key].text != node.value.text) changed = m_readings;
        for (const ValueNode& child : node.children) changed = std::max(changed, m_memory[child.key].changed);
        m_memory[node.key] = {node.value.text, m_readings, changed};
    }
}

bool VariablesView::hasChanged(const ValueNode& node) const {
    constexpr int readingsToNotice = 4;
    return m_readings - m_memory.value(node.key).changed < (m_playback.isPlaying() ? readingsToNotice : 1);
}

void VariablesView::fill() {
    const QSignalBlocker quiet(this);
    fillChildren(*invisibleRootItem(), m_root, {});
    fitColumns();
}

void VariablesView::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void VariablesView::fitColumns() {
    setColumnWidth(Name,
                   std::min(std::max(columnWidth(Name), sizeHintForColumn(Name)), viewport()->width() / 2));
    setColumnWidth(Content, std::max(sizeHintForColumn(Content), viewport()->width() - columnWidth(Name)));
}

void VariablesView::fillChildren(QTreeWidgetItem& parent, const ValueNode& node, const ValuePath& path) {
    const auto listed = static_cast<int>(node.children.size());
    const int rows = listed + (node.unlisted() > 0 ? 1 : 0);
    while (parent.childCount() > rows) delete parent.child(parent.childCount() - 1);
    while (parent.childCount() < rows) parent.addChild(new QTreeWidgetItem);
    for (int row = 0; const ValueNode& child : node.children) {
        ValuePath deeper = path;
        deeper.push_back(child.value.name);
        fillItem(*parent.child(row++), child, deeper);
    }
    if (rows > listed) {
        ValueNode rest{{.kind = Value::Kind::Record,
                        .isConstant = true,
                        .name = "…",
                        .text = tr("and %1 more").arg(node.unlisted()).toStdString()}};
        fillItem(*parent.child(listed), rest, {});
    }
    if (node.isMatrix()) fillGrid(parent, node);
}

void VariablesView::fillItem(QTreeWidgetItem& item, const ValueNode& node, const ValuePath& path) {
    const QString name = QString::fromStdString(node.value.name);
    if (item.data(Name, rawName) != name) item.setExpanded(false);
    item.setData(Name, rawName, name);
    item.setText(Name, !name.isEmpty() && name.front().isDigit() ? '[' + name + ']' : name);
    item.setText(Content, node.shownText());
    item.setData(Content, ValuePainter::History, QVariant::fromValue(historyOf(node)));
    item.setData(Content, ValuePainter::Cells, {});
    for (const Column column : {Name, Content}) {
        item.setBackground(column, hasChanged(node) ? QBrush(m_theme.color("changed")) : QBrush());
        item.setForeground(column, m_theme.color(node.value.isConstant ? "muted" : "ink"));
    }

    const std::vector<ValuePath>& pinned = m_playback.session().inquiry().pinned;
    const bool canPin =
        node.value.parts == 0 && node.value.kind != Value::Kind::Record && !node.value.isConstant;
    const QVariant tick = std::ranges::find(pinned, path) != pinned.end() ? Qt::Checked : Qt::Unchecked;
    item.setData(Name, Qt::CheckStateRole, canPin ? tick : QVariant());
    item.setChildIndicatorPolicy(node.children.empty() ? QTreeWidgetItem::DontShowIndicator
                                                       : QTreeWidgetItem::ShowIndicator);
    if (item.isExpanded() || node.children.empty()) fillChildren(item, node, path);
}

void VariablesView::fillGrid(QTreeWidgetItem& matrix, const ValueNode& node) const {
    constexpr qsizetype longestCell = 8;
    qsizetype length = 1;
    for (int index = 0; const ValueNode& row : node.children) {
        QStringList cells;
        QList<bool> changed;
        for (const ValueNode& cell : row.children) {
            cells += cell.value.text == "\\0" ? QString()
                                              : QString::fromStdString(cell.value.text).left(longestCell);
            changed += hasChanged(cell);
            length = std::max(length, cells.back().size());
        }
        matrix.child(index)->setData(Content, ValuePainter::Cells, cells);
        matrix.child(index++)->setData(Content, ValuePainter::ChangedCells, QVariant::fromValue(changed));
    }
    for (int index = 0; index < matrix.childCount(); ++index)
        matrix.child(index)->setData(Content, ValuePainter::CellLength, length);
}

QList<float> VariablesView::historyOf(const ValueNode& node) const {
    QList<float> history;
    if (node.value.kind != Value::Kind::Number) return history;
    for (const Sample& sample : m_playback.session().shown().samples) {
        const auto reading = std::ranges::lower_bound(sample.readings, node.key, {}, &Reading::key);
        if (reading != sample.readings.end() && reading->key == node.key) history += reading->number;
    }
    return history;
}

void VariablesView::pin(const QTreeWidgetItem& item) {
    Inquiry inquiry = m_playback.session().inquiry();
    std::erase(inquiry.pinned, pathOf(item));
    if (item.checkState(Name) == Qt::Checked) inquiry.pinned.push_back(pathOf(item));
    if (inquiry.pinned.size() <= limits::pinnedValues) return m_playback.inquire(inquiry);
    QToolTip::showText(QCursor::pos(), tr("The desk check has room for %1 values.").arg(limits::pinnedValues),
                       this);
    m_throttle.start(0);
}

} // namespace cuaderno
