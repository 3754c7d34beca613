#include "app/window/help/manual_view.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace gantry {
namespace {

constexpr int pageMargin = 20;
constexpr int widestPicture = ManualView::usualWidth - 5 * pageMargin;
constexpr int paragraphGap = 8;
constexpr int cellPadding = 4;

/// As Markdown sites name a heading in a link.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt gives Markdown's headings no anchors and no room, and leaves its code unmarked.
void dressBlock(const QTextBlock& block, const QPalette& palette)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(2 * paragraphGap);
        format.setBottomMargin(paragraphGap);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        // What a command prints is set in from the command.
        if (format.stringProperty(QTextFormat::BlockCodeLanguage) == "text") {
            format.setLeftMargin(pageMargin);
        } else {
            format.setBackground(palette.window());
        }
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

void dressTable(QTextTable& table, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorder(1);
    format.setBorderBrush(palette.mid());
    format.setCellSpacing(0);
    format.setCellPadding(cellPadding);
    format.setTopMargin(paragraphGap);
    format.setBottomMargin(paragraphGap);
    table.setFormat(format);
}

void dressPage(QTextDocument& page, const QPalette& palette)
{
    QTextCursor edit(&page);
    edit.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        dressBlock(block, palette);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            dressTable(*table, palette);
        }
    }
    // Qt leaves the backslash that keeps a bar in code from ending a table's cell.
    const QString escapedBar = R"(\|)";
    for (QTextCursor bar = page.find(escapedBar); !bar.isNull(); bar = page.find(escapedBar, bar)) {
        bar.insertText("|");
    }
    edit.endEditBlock();
}

} // namespace

ManualView::ManualView()
{
    setOpenExternalLinks(true);
    document()->setDocumentMargin(pageMargin);
    // Going back loads a page without doSetSource.
    connect(this, &QTextBrowser::sourceChanged, this, [this] { dressPage(*document(), palette()); });
}

void ManualView::showPage(const QString& page)
{
    setSource(QUrl("qrc:/docs/" + page));
}

QVariant ManualView::loadResource(int type, const QUrl& name)
{
    if (type != QTextDocument::ImageResource) {
        return QTextBrowser::loadResource(type, name);
    }
    QImage picture(':' + source().resolved(name).path());
    if (picture.width() > widestPicture) {
        picture = picture.scaledToWidth(qRound(widestPicture * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
    }
    return picture;
}

void ManualView::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(source().resolved(name), QTextDocument::MarkdownResource);
    scrollToAnchor(name.fragment());
}

} // namespace gantry
