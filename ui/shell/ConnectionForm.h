#pragma once

#include "models/jobs/Job.h"
#include "ui/shell/LoginStore.h"
#include "ui/widgets/Choice.h"

#include <QTimer>
#include <QWidget>
#include <functional>

class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace dd {

class Banner;

/// The fields of one connection. It tests them in the background: a file as it is typed, a server on request, so that a
/// half-typed password locks no account.
class ConnectionForm : public QWidget
{
    Q_OBJECT

public:
    /// `logins` must outlive it.
    ConnectionForm(Side side, const Endpoint& endpoint, LoginStore& logins);

    Endpoint endpoint() const;
    /// That of a further source.
    QString name() const { return m_original.name; }
    void setName(const QString& name) { m_original.name = name; }
    /// Whether the fields are as they were, or have passed their test.
    bool isAcceptable() const { return m_works || endpoint() == m_original; }
    /// Whether the fields as they stand have passed their test.
    bool works() const { return m_works; }
    /// Hands a typed password to the store.
    void keepLogin();

signals:
    void worksChanged();

private:
    void layOut();
    void enterCluster(Endpoint& endpoint) const;
    /// The passwords that have been typed, by their servers' identities.
    QMap<QString, QString> typedPasswords(const Endpoint& endpoint) const;
    void fill(const Endpoint& endpoint);
    const Driver* driver() const;
    bool reaches(Driver::Reach reach) const { return driver()->reach == reach; }
    void followDriver();
    void edited();
    void test();
    void browse();
    QWidget* exampleChooser();

    Side m_side;
    Endpoint m_original;
    LoginStore& m_logins;
    bool m_works = false;
    QTimer m_pause;
    Job m_job;
    QFormLayout* m_form;
    QLayout* m_databaseRow = nullptr;
    Choice<const Driver*>* m_driver;
    Choice<Tls>* m_tls;
    QComboBox* m_zone;
    QLineEdit *m_path, *m_odbc, *m_host, *m_port, *m_database, *m_user, *m_password, *m_schema, *m_captureSchema,
        *m_authority, *m_timeout, *m_otherHosts, *m_certificate, *m_key, *m_ssh, *m_staging, *m_stagingSchema,
        *m_stagingUrl, *m_repository, *m_repositoryPassword, *m_queryTimeout;
    QCheckBox *m_remember, *m_showsRoute, *m_showsCluster, *m_token;
    Banner* m_report;
    std::vector<std::pair<int, std::function<bool(const Driver&)>>>
        m_rows; ///< Which rows of the form show for which drivers.
};

} // namespace dd
