#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

namespace dd {

class DraftFields;
class FormBox;

/// The settings that most tables never need, folded under the five questions.
class FurtherSettings : public QWidget
{
    Q_OBJECT
public:
    FurtherSettings(Workspace& workspace, DraftFields& fields);

    /// What it holds, and which of that this table has set.
    static QString summaryOf(const TableDefinition& table);

private:
    FormBox* makeReading();
    QWidget* makeRelatedTimestamps();
    FormBox* makeLoading();
    void addSafeguards(FormBox* box);
    void addSharing(FormBox* box);
    void editQuery();

    Workspace& m_workspace;
    DraftFields& m_fields;
};

} // namespace dd
