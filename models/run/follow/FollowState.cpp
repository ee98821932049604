#include "models/run/follow/FollowState.h"

#include "models/project/ProjectFile.h"
#include "models/run/Agenda.h"

#include <QFile>

namespace dd {

FollowedProject::FollowedProject(QString path, const FollowOptions& options)
    : m_path(std::move(path)), m_options(options)
{
    reload();
}

QByteArray FollowedProject::contents() const
{
    QFile file(m_path);
    return file.open(QIODevice::ReadOnly) ? file.read(ProjectFile::maxBytes) : QByteArray();
}

void FollowedProject::reload()
{
    m_contents = contents(); // First, so that a save in between is noticed next time.
    Project project = m_options.prepare(ProjectFile(m_path).load());
    Agenda::of(project, {.plan = m_options.plan});
    m_project = std::move(project);
}

} // namespace dd
