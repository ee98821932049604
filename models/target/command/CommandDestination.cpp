#include "models/target/command/CommandDestination.h"

#include "models/project/ExternalCommand.h"
#include "models/target/command/ParameterFile.h"

namespace dd {

void CommandDestination::receive(ChangeSource& changes)
{
    const Project& project = m_transfer.project;
    const QString& command = m_transfer.plan.definition().command;
    m_transfer.warehouse().letGo();
    ExternalCommand{.text = command,
                    .parameters = parameterFile(project.preferences, m_transfer.plan.window, m_transfer.run,
                                                fullLoadStartFor(command)),
                    .consequence = tr("The refresh value stays as it was.")}
        .run(
            project, [this](const QString& line) { m_transfer.progress.quote(line); },
            m_transfer.source().cancellation());
    changes.checkIntact(); // Else the program may have read another run's rows.
}

void CommandDestination::apply(Checkpoint& checkpoint)
{
    m_transfer.plan.target.describeLogIn(checkpoint);
    checkpoint.hasRows = false;
}

} // namespace dd
