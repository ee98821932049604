#include "app/cli/Command.h"
#include "models/core/Result.h"
#include "models/project/LocalForms.h"
#include "models/project/ProjectJson.h"
#include "models/rules/ReferenceTable.h"

namespace dd::cli {

namespace {

/// A script's form counts first, so that it means the same everywhere.
void enterPreference(Preferences& preferences, const QString& setting)
{
    const auto given = Call::assignment(setting);
    const Preference preference = preferenceNames.parse(given.first, tr("A preference's name"));
    const QString& value = given.second;
    if (errorOf([&] { preferences.enter(preference, value); }))
        preferences.enter(preference, fromLocalForm(preference, value, QLocale::system()));
}

QString soleLanguage(const Project& project, const Cancellation& cancellation)
{
    const QStringList found =
        detectLanguages(*project.source.openSource(Access::Read, cancellation), project.references);
    if (found.size() > 1)
        throw Error::invalid(tr("The list of values has several languages: %1.").arg(found.join(", ")),
                             tr("Set one with language=CODE."));
    return found.first();
}

} // namespace

Command prefsCommand()
{
    return {.name = "prefs",
            .usage = "PROJECT [NAME=VALUE ...] [--detect-language]",
            .summary = tr("Show or set Prune Days and the other ETL preferences."),
            .examples = {"prefs crm.deltadesk prune-days=10"},
            .description = tr("Show or set the ETL preferences. If one value is refused, none is set."),
            .mostArguments = Command::any,
            .options = {{"detect-language", tr("Take the language from the source's list of values.")}},
            .run = [](const Call& call) {
                ProjectFile file(call.argument(0));
                Project project = withLogins(file.load());
                for (const QString& setting : call.argumentsFrom(1))
                    enterPreference(project.preferences, setting);
                if (call.has("detect-language"))
                    project.preferences.enter(Preference::Language, soleLanguage(project, call.cancellation()));
                if (!call.argumentsFrom(1).isEmpty() || call.has("detect-language"))
                    file.save(project);

                QString text;
                for (const Preference preference : allPreferences())
                    text += preferenceNames.of(preference) + '=' + project.preferences.text(preference) + '\n';
                call.report(preferencesToJson(project.preferences), text);
                return Exit::Done;
            }};
}

} // namespace dd::cli
