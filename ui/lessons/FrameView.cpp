#include "ui/lessons/FrameView.h"

#include "models/viewmodels/StatusColours.h"
#include "models/window/Stamp.h"
#include "ui/lessons/CommitTimeline.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"

namespace dd {
namespace {

stage::Sheet exhibitSheet(const stage::Frame& frame, Lesson::Exhibit exhibit)
{
    if (exhibit == Lesson::Exhibit::Totals)
        return {tr("Totals"),
                {tr("Sum of"), tr("Amount")},
                {{tr("The source"), frame.sourceTotal},
                 {tr("The warehouse"), frame.warehouseTotal},
                 {tr("All that was extracted"), frame.extractedTotal}}};
    if (exhibit == Lesson::Exhibit::TradeOff) {
        stage::Sheet sheet{tr("What each overlap would do"), {tr("Overlap"), tr("Caught"), tr("Read again")}};
        for (const int days : {1, 2, 5, 30}) {
            const Advice::Point point = frame.outcomeOf(Limit::days(days));
            sheet.rows.push_back({point.lower.label(DeltaKind::Timestamp), point.caught, point.reread});
        }
        return sheet;
    }
    stage::Sheet sheet{tr("Parameter file"), {tr("Name"), tr("Value")}};
    for (const QString& line : frame.parameters.split('\n').filter("$$LAST_"))
        sheet.rows.push_back({line.section('=', 0, 0), line.section('=', 1)});
    return sheet;
}

} // namespace

FrameView::FrameView() : m_timeline(new CommitTimeline), m_sheets(new QWidget), m_row(new QHBoxLayout)
{
    for (int i = 0; const char* name : {"lessonSource", "lessonD", "lessonI", "lessonR", "lessonWarehouse"}) {
        Panel& panel = m_panels.at(i++) = {new QWidget, plainLabel(), new CellGrid(name, {})};
        QFont bold; // Nothing else is set in it, so the size still follows the window's.
        bold.setBold(true);
        panel.title->setFont(bold);
        panel.title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        panel.grid->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff); // It would come for the padding alone.
        panel.grid->setEmptyText(tr("empty"));
        panel.grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* column = new QVBoxLayout(panel.box);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(panel.title);
        column->addWidget(panel.grid, 1);
        m_row->addWidget(panel.box);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_timeline, 2);
    layout->addWidget(hintLabel(tr("○ timestamp   ● commit   Blue band: new since the last run   Amber band: the "
                                   "overlap   Hatched: a run under way")));
    m_sheets->setLayout(m_row);
    m_row->setContentsMargins({});
    m_row->setSpacing(14);
    layout->addWidget(m_sheets, 1);
    connect(m_panels.front().grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &FrameView::selectionChanged);
}

void FrameView::showSheets(bool shown)
{
    m_sheets->setVisible(shown);
}

void FrameView::showFrame(const stage::Frame& frame, Lesson::Exhibit exhibit,
                          std::optional<std::pair<Position, Position>> view)
{
    m_frame = frame;
    m_exhibit = exhibit;
    m_timeline->showFrame(frame, view);
    fill();
}

QString FrameView::selectedKey() const
{
    return m_panels.front().grid->currentIndex().siblingAtColumn(0).data().toString();
}

void FrameView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &FrameView::fill, Qt::QueuedConnection); // Once the grids have it too.
}

void FrameView::fill()
{
    if (!m_frame)
        return;
    const stage::Frame& frame = *m_frame;

    for (const Panel& panel : m_panels)
        panel.box->hide();
    showSheet(m_panels.front(), tr("Source: %1").arg(frame.source.name), frame.source, true);
    showSheet(m_panels.back(), tr("Warehouse: %1").arg(frame.warehouse.name), frame.warehouse, false);
    // Between runs, I still has the rows of the last one.
    const std::array titles{tr("D: deleted"), frame.windowIsNext ? tr("I: the last run's") : tr("I: to load"),
                            tr("R: loaded")};
    for (std::size_t i = 0; i < frame.images.size(); ++i)
        showSheet(m_panels.at(i + 1), titles.at(i), frame.images[i], false);
    if (m_exhibit != Lesson::Exhibit::None) {
        const stage::Sheet sheet = exhibitSheet(frame, m_exhibit);
        showSheet(m_panels[2], sheet.name, sheet, false);
    }
}

void FrameView::showSheet(const Panel& panel, const QString& title, const stage::Sheet& sheet, bool coloured)
{
    const QHash<QString, QString> plainNames{{"ROW_ID", tr("Key")},
                                             {"VERSION", tr("Ver.")},
                                             {"LAST_UPD", tr("Timestamp")},
                                             {"AMOUNT", tr("Amount")},
                                             {"OPERATION", tr("Op.")}};
    QStringList headers;
    for (const QString& column : sheet.columns)
        headers << plainNames.value(column, column);
    std::vector<CellModel::Cells> rows;
    for (const Row& values : sheet.rows) {
        CellModel::Cells& cells = rows.emplace_back();
        for (const Value& value : values) {
            const auto stamp = sheet.columns.at(std::ssize(cells)) == "LAST_UPD" ? readStamp(value) : std::nullopt;
            cells.push_back(stamp ? Cell::label(QLocale().toString(wallDateTime(stamp->micros), "d MMM HH:mm"))
                            : cells.empty() || value.kind() != Value::Kind::Integer ? Cell::label(value.text())
                                                                                    : Cell::count(value.integer()));
            cells.back().value = value;
        }
        const auto state = coloured ? m_frame.value().stateOf(values.front().text()) : stage::Stroke::State::Loaded;
        for (Cell& cell : cells) {
            if (state == stage::Stroke::State::Lost || state == stage::Stroke::State::Rescued)
                cell.tone = state == stage::Stroke::State::Lost ? Health::Bad : Health::Warning;
        }
    }
    panel.title->setText(title);
    panel.grid->setAccessibleName(title);
    panel.grid->setRows(headers, std::move(rows));
    panel.box->show();
    // Each gets room by what it has to show.
    int width = 0;
    for (const QString& column : sheet.columns)
        width += column == "LAST_UPD"                       ? 15
                 : plainNames.contains(column)              ? 8
                 : m_exhibit == Lesson::Exhibit::Parameters ? 23
                                                            : 12;
    m_row->setStretchFactor(panel.box, std::max(width, int(title.size())) + 4);
}

} // namespace dd
