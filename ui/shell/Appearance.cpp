#include "ui/shell/Appearance.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/shell/FlatStyle.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QToolTip>

namespace dd {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

QPalette paletteFor(bool dark)
{
    const auto pick = [dark](QRgb light, QRgb night) { return QColor(dark ? night : light); };
    QPalette palette(pick(0xf8f9fb, 0x2b2f36), pick(0xffffff, 0x1e2025));
    const QColor text = pick(0x1c2128, 0xe6e8ec);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x979da6, 0x7c828c));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1e2025));
    palette.setColor(QPalette::Link, pick(0x1f66b8, 0x7db4f5));
    palette.setColor(QPalette::AlternateBase, pick(0xf4f6f8, 0x26292f));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x363a42));
    palette.setColor(QPalette::PlaceholderText, pick(0x636b76, 0xa0a7b2));
    palette.setColor(QPalette::Highlight, pick(0x2a6fc9, 0x2f66ad));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

Appearance::Appearance(Theme theme) : m_theme(theme), m_systemIsDark(isDarkTheme())
{
    QApplication::setStyle(new FlatStyle);
    setTheme(theme);
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) // Asking would start a bus.
        return;
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalSettings, "SettingChanged", this,
                SLOT(followSetting(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    question << QString(appearanceGroup) << QString(schemeKey);
    connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this), &QDBusPendingCallWatcher::finished, this,
            [this](QDBusPendingCallWatcher* call) {
                // Read wraps the value twice.
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                    followSetting(appearanceGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
            });
}

void Appearance::setTheme(Theme theme)
{
    m_theme = theme;
    const QPalette palette = paletteFor(theme == Theme::System ? m_systemIsDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void Appearance::followSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group != appearanceGroup || key != schemeKey)
        return;
    m_systemIsDark = value.variant().toUInt() == 1;
    setTheme(m_theme);
}

} // namespace dd
