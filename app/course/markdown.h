// A thin layer of Qt types and ownership over cmark-gfm's tree.
#pragma once

#include <QString>

#include <cmark-gfm.h>
#include <memory>
#include <vector>

namespace cuaderno::markdown {

class Document {
public:
    /// CommonMark with tables.
    explicit Document(const QString& text);

    cmark_node* root() const { return m_root.get(); }
    /// Every node, children before their parent, so that a caller may replace each in turn.
    std::vector<cmark_node*> nodes() const;
    QString html() const;

private:
    std::unique_ptr<cmark_node, decltype(&cmark_node_free)> m_root;
};

/// The words under a node, without their formatting.
QString plainText(cmark_node* node);
int lineOf(cmark_node* node);

/// These free the node. Only a block can be replaced by HTML.
void replaceWithText(cmark_node* node, const QString& text);
void replaceWithHtml(cmark_node* node, const QString& html);
void unwrap(cmark_node* node);
/// Keeps the block's children, between two pieces of HTML.
void rewrap(cmark_node* node, const QString& before, const QString& after);

} // namespace cuaderno::markdown
