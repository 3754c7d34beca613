#include "app/window/clashes/review_pane.h"

#include "app/window/clashes/clash_wording.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

namespace gantry {

ReviewPane::ReviewPane(bool rehearsal)
    : m_rehearsal(rehearsal), m_status(new QComboBox), m_assignee(new QLineEdit), m_comments(new QPlainTextEdit),
      m_comment(new QLineEdit)
{
    const auto describe = [](QWidget* field, const char* name, const QString& meaning) {
        field->setObjectName(name);
        field->setAccessibleName(meaning);
        field->setToolTip(meaning);
    };
    describe(m_status, "clash-status", tr("Status of the selected rows"));
    describe(m_assignee, "clash-assignee", tr("Who is to deal with the selected rows"));
    describe(m_comments, "clash-comments", tr("Comments"));
    describe(m_comment, "clash-comment", tr("New comment"));
    m_status->setPlaceholderText(tr("Status"));
    for (const FindingStatus status : allStatuses) {
        m_status->addItem(swatch(colourOf(status)), ClashWording::status(status));
    }
    m_comments->setReadOnly(true);
    m_comments->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_comment->setPlaceholderText(tr("Write a comment"));
    auto* add = new QPushButton(tr("Add"));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 5, 8, 5);
    layout->setSpacing(4);
    layout->addWidget(m_status, 0, 0);
    layout->addWidget(m_assignee, 0, 1, 1, 2);
    layout->addWidget(m_comments, 1, 0, 1, 3);
    layout->addWidget(m_comment, 2, 0, 1, 2);
    layout->addWidget(add, 2, 2);
    layout->setRowStretch(1, 1);

    connect(m_status, &QComboBox::activated, this, [this](int row) {
        m_status->setCurrentIndex(m_storedStatus); // Until the change is saved, since it may be refused.
        emit reviewed({.status = allStatuses.at(static_cast<std::size_t>(row))});
    });
    connect(m_assignee, &QLineEdit::editingFinished, this, [this] {
        if (m_assignee->isModified()) {
            m_assignee->setModified(false);
            emit reviewed({.assignee = m_assignee->text().toStdString()});
        }
    });
    connect(m_comment, &QLineEdit::returnPressed, this, &ReviewPane::addComment);
    connect(add, &QPushButton::clicked, this, &ReviewPane::addComment);
}

void ReviewPane::addComment()
{
    if (!m_comment->text().trimmed().isEmpty()) {
        emit reviewed({.comment = m_comment->text().toStdString()});
    }
}

void ReviewPane::noteSaved(const Review& review)
{
    if (m_comment->text() == toQt(review.comment)) {
        m_comment->clear();
    }
}

void ReviewPane::present(const Project& project, const std::vector<const Finding*>& findings, bool mayChange)
{
    const auto agreeOn = [&](auto member) {
        return !findings.empty() &&
               std::ranges::all_of(findings, [&](const Finding* one) { return one->*member == findings[0]->*member; });
    };
    m_storedStatus = agreeOn(&Finding::status) ? static_cast<int>(findings[0]->status) : -1;
    m_status->setCurrentIndex(m_storedStatus);
    const bool oneAssignee = agreeOn(&Finding::assignee);
    if (!m_assignee->isModified() || findings.empty()) {
        m_assignee->setText(oneAssignee ? toQt(findings[0]->assignee) : QString());
    }
    m_assignee->setPlaceholderText(oneAssignee || findings.empty() ? tr("Assign to") : tr("Several assignees"));
    setEnabled(!findings.empty());
    for (QWidget* field : std::initializer_list<QWidget*>{m_status, m_assignee, m_comment}) {
        field->setEnabled(mayChange);
    }

    QStringList comments;
    if (findings.size() == 1) {
        for (const Comment& comment : project.table<Comment>()) {
            if (project.at(comment.finding).code == findings[0]->code) {
                comments << tr("%1, %2: %3").arg(toQt(comment.author), Wording::date(comment.time), toQt(comment.text));
            }
        }
    }
    m_comments->setPlainText(comments.join('\n'));
    m_comments->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    m_comments->setPlaceholderText(findings.empty() ? tr("Pick a row to see it and review it.")
                                   : findings.size() == 1
                                       ? tr("No comments yet.")
                                       : tr("%1 selected. What you set here applies to them all.")
                                             .arg(ClashWording::clashes(findings.size(), m_rehearsal)));
    m_comments->viewport()->update();
}

} // namespace gantry
