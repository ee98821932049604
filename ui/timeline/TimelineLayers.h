#pragma once

#include "models/preview/Preview.h"
#include "ui/timeline/TimeAxis.h"

namespace dd {

/// What a timeline shows, shared by the layers that draw it.
struct Scene {
    PreviewPtr preview;
    Window window;
    std::optional<Window> saved; ///< While `window` is a what-if.
    std::optional<Position> marked;
    std::optional<std::pair<Position, Position>> span;
    bool fromMoves = false;
    bool toMoves = false;
};

/// A layer of a timeline that paints itself, in positions. All it is given must outlive it.
class TimelineLayers : public QCPLayerable
{
public:
    TimelineLayers(QCustomPlot* plot, const QString& layer, const Scene& scene, const TimeAxis& axis)
        : QCPLayerable(plot, layer), m_scene(scene), m_axis(axis)
    {
    }

    /// Kept within reach of the plot, since a painter cannot take any number.
    double pixelOf(Position position) const;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    QRect area() const { return mParentPlot->axisRect()->rect(); }

    const Scene& m_scene;
    const TimeAxis& m_axis;
};

/// Behind the bars: the parts of the window, each with a caption.
class Bands final : public TimelineLayers
{
public:
    using TimelineLayers::TimelineLayers;

protected:
    void draw(QCPPainter* painter) override;

private:
    /// Takes the first of `captions` that fits.
    void drawBand(QCPPainter* painter, Position from, Position to, const QBrush& brush,
                  const QStringList& captions) const;
};

/// Over the bars: the labelled edges, the marks of late and missed rows, earlier runs and the selected row.
class Markers final : public TimelineLayers
{
public:
    enum class Edge { None, From, To };
    using TimelineLayers::TimelineLayers;

    /// The edge that a drag from here would move.
    Edge edgeAt(QPoint point) const;
    /// Null unless an earlier run's tick is here.
    const EarlierRun* runAt(QPoint point) const;

    /// The missed rows that lie before the view, for which a mark stands at its left edge.
    struct EarlierMissed {
        Position newest = 0;
        QString text;
        QRectF box;
    };
    std::optional<EarlierMissed> earlierMissed() const;
    bool isOnEarlierMissed(QPoint point) const;

protected:
    void draw(QCPPainter* painter) override;

private:
    struct Flag {
        Edge edge;
        Position position;
        QString text;
        QColor colour;
        Qt::PenStyle line;
        QRectF box;
    };
    std::vector<Flag> flags() const;
    void drawMarks(QCPPainter* painter, Verdict verdict, double y) const;
    /// Where the saved window has an edge that the what-if has moved.
    void drawGhost(QCPPainter* painter, std::optional<Position> position, Limit limit) const;
    QString labelOf(Position position) const;
};

} // namespace dd
