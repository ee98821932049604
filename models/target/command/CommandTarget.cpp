#include "models/target/command/CommandTarget.h"

#include "models/core/Wording.h"
#include "models/project/ExternalCommand.h"
#include "models/target/TargetInspection.h"
#include "models/target/command/ParameterFile.h"

namespace dd {
namespace {

class CommandLoad final : public TargetLoad
{
public:
    explicit CommandLoad(const LoadContext& context) : m_context(context) {}

    void open() override
    {
        const Project& project = m_context.project;
        const QString& text = m_context.table.command;
        const ExternalCommand command{
            .text = text,
            .parameters = parameterFile(project.preferences, m_context.window, m_context.run, fullLoadStartFor(text)),
            .consequence = msg("The refresh value stays as it was.")};
        m_context.warehouse.letGo();
        command.run(
            project, [this](const QString& line) { m_context.log.quote(line); }, m_context.warehouse.cancellation());
    }

    // The target does not hold our rows, so it is given none.
    std::unique_ptr<BatchWriter> openRows() override { Q_UNREACHABLE(); }
    std::unique_ptr<BatchWriter> openDeletes(DeleteInput) override { Q_UNREACHABLE(); }
    void close(const LoadInput&) override {}

    void apply(Checkpoint& next) override
    {
        m_context.target.describeLogIn(next.target);
        next.target.hasRows = false;
    }

private:
    const LoadContext& m_context;
};

class CommandTarget final : public Target
{
public:
    CommandTarget() : Target({.holdsOurRows = false}) {}

    TargetTable inspect(WarehouseConnection*, const TargetLayout& layout, const std::optional<Checkpoint>&,
                        const Sharing&) const override
    {
        return absentTarget(layout);
    }

    std::unique_ptr<TargetLoad> beginLoad(const LoadContext& context) const override
    {
        return std::make_unique<CommandLoad>(context);
    }

    std::function<void()> createEmpty(WarehouseConnection&, const TargetTable&, StoredCheckpoint&) const override
    {
        return [] {};
    }
};

} // namespace

const Target& commandTarget()
{
    static const CommandTarget target;
    return target;
}

} // namespace dd
