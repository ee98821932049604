#include "models/project/Watch.h"

#include "models/core/Names.h"

namespace dd {

Watch Watch::parse(const QString& text)
{
    const QString stamp = text.section(':', 0, 0);
    Watch watch{.table = stamp.section('.', 0, -2).trimmed(), .stamp = stamp.section('.', -1).trimmed()};
    for (const QString& pair : splitNames(text.section(':', 1))) {
        watch.ours << pair.section('=', 0, 0).trimmed();
        watch.theirs << pair.section('=', 1).trimmed();
    }
    if (watch.ours.isEmpty() || (QStringList{watch.table, watch.stamp} + watch.ours + watch.theirs).contains(QString()))
        throw Error::invalid(msg("\"%1\" does not name a related table's timestamp.").arg(text),
                             msg("Write TABLE.TIMESTAMP:OURS=THEIRS, such as orders.last_update:order_id=id."));
    return watch;
}

QString Watch::text() const
{
    QStringList pairs;
    for (qsizetype i = 0; i < ours.size(); ++i)
        pairs << ours[i] + '=' + theirs[i];
    return stampText() + ':' + pairs.join(',');
}

Watches parseWatches(const QStringList& texts)
{
    Watches watches;
    for (const QString& text : texts) {
        if (!text.trimmed().isEmpty())
            watches.push_back(Watch::parse(text));
    }
    return watches;
}

QStringList watchTexts(const Watches& watches)
{
    QStringList texts;
    for (const Watch& watch : watches)
        texts << watch.text();
    return texts;
}

} // namespace dd
