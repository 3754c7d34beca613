#include "tests/app/window/window_fixture.h"

#include "app/window/help/manual_view.h"
#include "app/window/help/manual_window.h"

#include <QScrollBar>
#include <QTextBlock>

namespace gantry {
namespace {

class Manual : public Window {
protected:
    ManualView& open(const QString& command)
    {
        window->shell().commands[command].trigger();
        return dynamic_cast<ManualView&>(*window->findChild<ManualWindow*>()->findChild<QTextBrowser*>());
    }
};

std::vector<QTextCharFormat> formatsIn(const QTextDocument& document)
{
    std::vector<QTextCharFormat> formats;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            formats.push_back(piece.fragment().charFormat());
        }
    }
    return formats;
}

TEST_F(Manual, TheTutorialOpensWithItsPicturesFittedToThePage)
{
    ManualView& view = open("tutorial");
    int pictures = 0;
    for (const QTextCharFormat& format : formatsIn(*view.document())) {
        if (format.isImageFormat()) {
            const QUrl name(format.toImageFormat().name());
            const auto picture = view.document()->resource(QTextDocument::ImageResource, name).value<QImage>();
            EXPECT_THAT(picture.width(), testing::AllOf(testing::Gt(100), testing::Lt(view.viewport()->width())));
            ++pictures;
        }
    }
    EXPECT_GT(pictures, 1);
}

TEST_F(Manual, ALinkGoesToItsHeadingAndBackReturns)
{
    ManualView& view = open("manual");
    view.setSource(QUrl("performance.md#the-store"));
    EXPECT_EQ(view.source().path(), "/docs/performance.md");
    EXPECT_GT(view.verticalScrollBar()->value(), view.height());
    view.backward();
    EXPECT_EQ(view.source().path(), "/docs/README.md");
    EXPECT_THAT(view.toPlainText().toStdString(), testing::HasSubstr("utorial"));
    EXPECT_TRUE(formatsIn(*view.document()).front().anchorNames().contains("the-gantry-manual"));
}

TEST_F(Manual, ChoicesInATableAreShownAsTheyAreInTheHelp)
{
    ManualView& view = open("manual");
    view.showPage("commands.md");
    EXPECT_THAT(view.toPlainText().toStdString(), testing::HasSubstr("--dates current|baseline"));
}

} // namespace
} // namespace gantry
