#include "ui/audit/RowHistoryList.h"

#include "ui/timeline/SummaryLine.h"
#include "ui/widgets/Controls.h"

namespace dd {

namespace {

QString excerptOf(const Value& value)
{
    constexpr int longest = 28; // A timestamp with microseconds fits.
    return shortened(value.excerpt(longest + 1), longest);
}

} // namespace

RowHistoryList::RowHistoryList(const QString& name)
{
    setObjectName(name);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
}

void RowHistoryList::showRow(const TracedRow& row)
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    setVisible(!row.versions.empty() || row.writtenBy > 0);
    layout()->addWidget(headingLabel(tr("Its history"), 1.05));
    for (const RowVersion& version : row.versions)
        addVersion(version);
    if (!row.versions.empty())
        return;

    layout()->addWidget(asLink(button(tr("Last written by run %1").arg(row.writtenBy), "versionRun", this,
                                      [this, run = row.writtenBy] { emit runWanted(run); })));
    layout()->addWidget(
        hintLabel(tr("No earlier version is on record. Kept changes show the recent ones, and a history shows all.")));
}

void RowHistoryList::addVersion(const RowVersion& version)
{
    constexpr std::size_t mostChanges = 8;
    auto* entry = new QWidget;
    auto* lines = new QVBoxLayout(entry);
    lines->setContentsMargins(0, 0, 0, 4);
    lines->setSpacing(0);

    QLabel* time = hintLabel(QLocale().toString(version.time.toLocalTime(), "ddd d MMM yyyy HH:mm"));
    QHBoxLayout* head = rowOf({time});
    head->setSpacing(6);
    if (version.run > 0)
        head->insertWidget(0, asLink(button(tr("Run %1").arg(version.run), "versionRun", this,
                                            [this, run = version.run] { emit runWanted(run); })));
    lines->addLayout(head);

    std::vector<Phrase> phrases{{version.note()}};
    for (const CellChange& change : std::span(version.changes).first(std::min(version.changes.size(), mostChanges))) {
        const QString joint = phrases.size() > 1 ? QString(QChar::LineSeparator) : QString();
        phrases.insert(phrases.end(), {{joint + change.column + ": "},
                                       {.text = excerptOf(change.before), .isStruck = true},
                                       {" → " + excerptOf(change.after)}});
    }
    if (version.changes.size() > mostChanges)
        phrases.push_back({QChar::LineSeparator + tr("%1 more").arg(version.changes.size() - mostChanges)});
    auto* changes = new SummaryLine("versionChanges", 1);
    changes->say(phrases);
    lines->addWidget(changes);
    layout()->addWidget(entry);
}

} // namespace dd
