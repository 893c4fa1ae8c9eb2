#include "course/markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <mutex>

namespace cuaderno::markdown {
namespace {

cmark_node* parse(const QByteArray& text) {
    static std::once_flag registered;
    std::call_once(registered, cmark_gfm_core_extensions_ensure_registered);
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
        cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser.get(), text.constData(), static_cast<std::size_t>(text.size()));
    return cmark_parser_finish(parser.get());
}

std::vector<cmark_node*> childrenFirst(cmark_node* root) {
    std::vector<cmark_node*> nodes;
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(root), cmark_iter_free);
    for (auto event = cmark_iter_next(walk.get()); event != CMARK_EVENT_DONE;
         event = cmark_iter_next(walk.get())) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        const bool isLeaf = !cmark_node_first_child(node);
        if (event == (isLeaf ? CMARK_EVENT_ENTER : CMARK_EVENT_EXIT)) nodes.push_back(node);
    }
    return nodes;
}

cmark_node* customBlock(const QString& before, const QString& after) {
    cmark_node* block = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
    cmark_node_set_on_enter(block, before.toUtf8().constData());
    cmark_node_set_on_exit(block, after.toUtf8().constData());
    return block;
}

void replace(cmark_node* node, cmark_node* replacement) {
    cmark_node_replace(node, replacement);
    cmark_node_free(node);
}

} // namespace

Document::Document(const QString& text) : m_root(parse(text.toUtf8()), cmark_node_free) {}

std::vector<cmark_node*> Document::nodes() const {
    return childrenFirst(root());
}

QString Document::html() const {
    const std::unique_ptr<char, decltype(&std::free)> html(
        cmark_render_html(root(), CMARK_OPT_DEFAULT, nullptr), std::free);
    return QString::fromUtf8(html.get());
}

QString plainText(cmark_node* node) {
    QString text;
    for (cmark_node* part : childrenFirst(node))
        text += cmark_node_get_type(part) == CMARK_NODE_SOFTBREAK
                    ? " "
                    : QString::fromUtf8(cmark_node_get_literal(part));
    return text;
}

int lineOf(cmark_node* node) {
    return cmark_node_get_start_line(node);
}

void replaceWithText(cmark_node* node, const QString& text) {
    cmark_node* replacement = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(replacement, text.toUtf8().constData());
    if (cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK) {
        cmark_node* paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
        cmark_node_append_child(paragraph, replacement);
        replacement = paragraph;
    }
    replace(node, replacement);
}

void replaceWithHtml(cmark_node* node, const QString& html) {
    replace(node, customBlock(html, {}));
}

void unwrap(cmark_node* node) {
    while (cmark_node* child = cmark_node_first_child(node)) cmark_node_insert_before(node, child);
    cmark_node_free(node);
}

void rewrap(cmark_node* node, const QString& before, const QString& after) {
    cmark_node* block = customBlock(before, after);
    while (cmark_node* child = cmark_node_first_child(node)) cmark_node_append_child(block, child);
    replace(node, block);
}

} // namespace cuaderno::markdown
