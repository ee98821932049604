#include "models/viewmodels/StatusColours.h"

#include <QGuiApplication>
#include <QPalette>

namespace dd {

namespace {

int pagesUnderWay = 0;

} // namespace

OnPaper::OnPaper()
{
    ++pagesUnderWay;
}

OnPaper::~OnPaper()
{
    --pagesUnderWay;
}

bool isDarkTheme()
{
    return pagesUnderWay == 0 && QGuiApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor fillOf(Verdict verdict)
{
    constexpr std::array<QRgb, 8> dark{0xff6b61, 0xf5ad2e, 0x559ff0, 0x9cc9fa, 0xb48ee8, 0xdc92c0, 0x7b8694, 0x474d56};
    return isDarkTheme() ? QColor(dark.at(std::size_t(verdict))) : QColor(colourOnPaper(verdict));
}

QColor inkOf(Verdict verdict)
{
    constexpr std::array<QRgb, 6> light{0xc3281f, 0x9a6200, 0x1a54a8, 0x1f66b8, 0x7747b3, 0xa0467e};
    if (verdict >= Verdict::Unchanged)
        return quietInk();
    return isDarkTheme() ? fillOf(verdict) : QColor(light.at(std::size_t(verdict)));
}

QColor inkOf(Health health)
{
    if (health == Health::Good)
        return {isDarkTheme() ? 0x2cc0a0U : 0x0b7a4bU};
    if (health == Health::Pending)
        return inkOf(isDarkTheme() ? Verdict::Changed : Verdict::New);
    return inkOf(health == Health::Warning ? Verdict::Late : Verdict::Missed);
}

QColor quietInk()
{
    return QColor(isDarkTheme() ? 0xa4acb8 : 0x5c6672);
}

QColor ruleColour()
{
    return QColor(isDarkTheme() ? 0x3a3f48 : 0xdde1e6);
}

QColor markerTint()
{
    return QColor(isDarkTheme() ? 0x4d3e1c : 0xfdeab8);
}

QColor selectionTint()
{
    const QPalette palette = QGuiApplication::palette();
    return blend(palette.highlight().color(), palette.base().color(), isDarkTheme() ? 0.35F : 0.12F);
}

QColor blend(const QColor& colour, const QColor& background, float amount)
{
    const auto mix = [&](float a, float b) { return a * amount + b * (1 - amount); };
    return QColor::fromRgbF(mix(colour.redF(), background.redF()), mix(colour.greenF(), background.greenF()),
                            mix(colour.blueF(), background.blueF()));
}

Health healthOf(Fate fate)
{
    if (fate == Fate::Missed || fate == Fate::TableFailed)
        return Health::Bad;
    if (fate == Fate::Pending || fate == Fate::Held)
        return Health::Pending;
    return fate == Fate::Loaded ? Health::Good : Health::Warning;
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? QString() : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace dd
