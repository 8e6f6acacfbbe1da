#pragma once

#include <QObject>

#include <utility>

namespace shardwise {

/// The desktop's settings of appearance and motion. A platform back end keeps them up to date.
class Desktop : public QObject {
    Q_OBJECT

public:
    struct Wishes {
        bool dark = false;
        bool highContrast = false;
        bool reducedMotion = false;
        double textScale = 1;

        bool operator==(const Wishes&) const = default;
    };

    using QObject::QObject;

    [[nodiscard]] Wishes wishes() const { return m_wishes; }

    void setWishes(Wishes wishes)
    {
        if (std::exchange(m_wishes, wishes) != wishes)
            emit changed();
    }

signals:
    void changed();

private:
    Wishes m_wishes;
};

} // namespace shardwise
