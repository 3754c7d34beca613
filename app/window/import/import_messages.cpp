#include "app/window/import/import_messages.h"

#include "app/window/import/import_session.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "core/base/path_text.h"

#include <QPushButton>
#include <QRegularExpression>

namespace gantry {
namespace {

constexpr int mostRows = 200;

/// A longer one would hide the others. Its tool tip has it all.
constexpr qsizetype mostWarningLetters = 220;
constexpr int iconPixels = 16;

} // namespace

ImportMessages::ImportMessages(ImportSession& session) : m_session(session)
{
    setObjectName("import-messages");
    setAccessibleName(tr("Messages"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
    connect(&session, &ImportSession::updated, this, &ImportMessages::fill);
    fill();
}

QSize ImportMessages::sizeHint() const
{
    return {width(), heightForWidth(width())};
}

int ImportMessages::heightForWidth(int width) const
{
    return std::max(widget()->heightForWidth(width - 2 * frameWidth()), fontMetrics().height()) + 2 * frameWidth();
}

void ImportMessages::fill()
{
    // A button that was just pressed may be among the old rows.
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    auto* content = new QWidget;
    content->setBackgroundRole(QPalette::Base);
    m_rows = new QVBoxLayout(content);
    m_rows->setContentsMargins(10, 8, 10, 8);
    m_rows->setSpacing(6);
    addFailures();
    if (m_session.result()) {
        addResult();
    }
    m_rows->addStretch();
    setWidget(content);
    updateGeometry();
}

void ImportMessages::addFailures()
{
    for (std::size_t index = 0; index < m_session.fileCount(); ++index) {
        const PendingFile& pending = m_session.file(index);
        const QString name = toQt(pathText(pending.file.path.filename()));
        const std::optional<TablePreview>& table = pending.preview.table;
        if (!pending.failure) {
            continue;
        }
        if (pending.preview.projects.size() > 1 && pending.file.reading.project.empty() &&
            pending.failure->contains("--project")) {
            addRow("import-failure", table ? tr("%1 has several sheets. Choose one above.").arg(name)
                                           : tr("%1 holds several projects. Choose one above.").arg(name));
        } else if (table && table->ambiguousDate && pending.failure->contains("--date-order")) {
            addRow("import-failure", tr("In %1, nothing shows whether the day or the month comes first in “%2”. Choose "
                                        "the date order above.")
                                         .arg(name, toQt(*table->ambiguousDate)));
        } else {
            addRow("import-failure", inWindowWords(*pending.failure), tr("Read Again"),
                   [this, index] { m_session.readAgain(index); });
        }
    }
    if (m_session.failure()) {
        addRow("import-failure", inWindowWords(*m_session.failure()));
    }
}

void ImportMessages::addResult()
{
    const ImportResult& result = *m_session.result();
    for (const ImportDoubt& doubt : result.doubts) {
        const bool isModel = m_session.file(doubt.file).read->content.model.has_value();
        const QString shortName =
            fontMetrics().elidedText(toQt(doubt.betterName), Qt::ElideMiddle, fontMetrics().height() * 10);
        addRow("warning", inWindowWords(toQt(doubt.problem)),
               isModel ? tr("Refresh “%1” Instead").arg(plainMenuText(shortName)) : tr("Keep Both"), [this, doubt] {
                   m_session.change(doubt.file, [&](ImportFile& file) { file.name = doubt.betterName; });
               });
    }
    int rows = 0;
    for (const std::string& warning : result.warnings) {
        if (std::ranges::count(result.doubts, warning, &ImportDoubt::warning) == 0 && ++rows <= mostRows) {
            addRow("warning", inWindowWords(toQt(warning)));
        }
    }
    if (rows > mostRows) {
        addRow("warning", tr("And %1 more warnings").arg(rows - mostRows));
    }
    for (const std::string& note : result.notes) {
        addRow("done", inWindowWords(toQt(note)));
    }
}

void ImportMessages::addRow(const QString& iconName, const QString& text, const QString& verb,
                            std::function<void()> act)
{
    auto* row = new QHBoxLayout;
    auto* picture = new QLabel;
    picture->setPixmap(icon(iconName).pixmap(iconPixels));
    const bool isFailure = iconName == "import-failure";
    const bool isCut = !isFailure && !act && text.size() > mostWarningLetters;
    QLabel* label = plainLabel(isCut ? text.left(text.lastIndexOf(' ', mostWarningLetters)) + "…" : text,
                               isFailure ? TextRole::Failure : TextRole::Body);
    label->setToolTip(isCut ? plainToolTip(text) : QString());
    label->setObjectName(iconName);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(iconPixels);
    row->addWidget(picture, 0, act ? Qt::AlignVCenter : Qt::AlignTop);
    row->addWidget(label, 1);
    if (act) {
        auto* button = new QPushButton(verb);
        button->setObjectName("mend");
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, std::move(act));
        row->addWidget(button);
    }
    m_rows->addLayout(row);
}

QString ImportMessages::inWindowWords(QString message) const
{
    for (std::size_t index = 0; index < m_session.fileCount(); ++index) {
        const std::filesystem::path& path = m_session.file(index).file.path;
        message.replace(toQt(pathText(path)), toQt(pathText(path.filename())));
    }
    const std::array<std::pair<const char*, QString>, 13> fields{
        {{"--unit", tr("“Unit”")},
         {"--up", tr("“Up axis”")},
         {"--at", tr("“Origin at”")},
         {"--turn", tr("“Turn”")},
         {"--name", tr("“Import as”")},
         {"--restore", tr("“Bring back”")},
         {"--map-conversion", tr("“Survey coordinates”")},
         {"--model-only", tr("“Its schedule too”")},
         {"--as-baseline", tr("“Take dates as”")},
         {"--project( NAME)?", tr("“Project”")},
         {"--column( \"[^\"]*\")?", tr("the choosers over the table")},
         {"--date-order", tr("“Date order”")},
         {"--encoding( NAME)?", tr("“Encoding”")}}};
    for (const auto& [flag, field] : fields) {
        message.replace(QRegularExpression(QString("(?<=[ (])%1(?![\\w-])").arg(flag)), field);
    }
    return message;
}

} // namespace gantry
