#pragma once

#include "io/run/RunCheck.h"
#include "io/run/ServerCheck.h"
#include "viewmodels/common/Listing.h"
#include "viewmodels/plan/LayoutDetail.h"

/// What the window shows of the check of a user's run.
namespace shardwise {

struct RunAnswer {
    Q_GADGET
    QML_VALUE_TYPE(runAnswer)
    Q_PROPERTY(QString standing MEMBER standing CONSTANT)
    Q_PROPERTY(QString headline MEMBER headline CONSTANT)
    Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)
    Q_PROPERTY(QList<shardwise::Listing> points MEMBER points CONSTANT)
    Q_PROPERTY(QString checked MEMBER checked CONSTANT)
    Q_PROPERTY(QString insteadOfFixes MEMBER insteadOfFixes CONSTANT)

public:
    QString standing;
    QString headline;
    QString verdict;       ///< Empty unless it is sure.
    QList<Listing> points; ///< The evidence, the reason and the speed, as far as there are any.
    QString checked;
    QString insteadOfFixes;
};

struct FixRow {
    Q_GADGET
    QML_VALUE_TYPE(fixRow)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString places MEMBER places CONSTANT)
    Q_PROPERTY(QStringList lines MEMBER lines CONSTANT)
    Q_PROPERTY(QString need MEMBER need CONSTANT)
    Q_PROPERTY(QString capacity MEMBER capacity CONSTANT)
    Q_PROPERTY(double share MEMBER share CONSTANT)
    Q_PROPERTY(QString speed MEMBER speed CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)

public:
    QString title;
    QString places;
    QStringList lines; ///< As in a diff, each starts with "-" or "+".
    QString need;
    QString capacity;
    double share = 0;
    QString speed;
    QString speech;
    QString outcome;
    QString copied; ///< The new lines, to paste into the user's files.
};

struct ReadRow {
    Q_GADGET
    QML_VALUE_TYPE(readRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString value MEMBER value CONSTANT)
    Q_PROPERTY(QString origin MEMBER origin CONSTANT)
    Q_PROPERTY(bool unpriced MEMBER unpriced CONSTANT)

public:
    QString name;
    QString value;
    QString origin;
    bool unpriced = false;
};

/// `tried` is null, or the fix that the user is trying. `refusal` is why the run could not be priced.
[[nodiscard]] RunAnswer answerOf(const io::RunCheck& check, const io::RunFix* tried, const QString& refusal);
[[nodiscard]] QList<FixRow> fixRowsOf(const io::RunCheck& check);
[[nodiscard]] RunAnswer answerOf(const io::ServerCheck& check, const io::ServerFix* tried,
                                 const QString& refusal);
[[nodiscard]] QList<FixRow> fixRowsOf(const io::ServerCheck& check);
/// What matters most comes first. `run` is `read` itself, or that with a fix.
[[nodiscard]] QList<ReadRow> readRowsOf(const io::Reading& read, const io::Reading& run);

} // namespace shardwise
