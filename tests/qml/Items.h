#pragma once

#include <QAccessible>
#include <QQuickItem>
#include <QTimer>

/// Searches of the item tree. In JavaScript, most of a test's time would go on collecting their garbage.
class Items : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// The first visible item below `root` whose property has this text, or null.
    [[nodiscard]] Q_INVOKABLE static QQuickItem* with(const QString& property, const QString& text,
                                                      QQuickItem* root)
    {
        const QByteArray name = property.toLatin1();
        const QList<QQuickItem*> all = below(root);
        const auto found = std::ranges::find(all, QVariant(text),
                                             [&](const QQuickItem* item) { return item->property(name); });
        return found != all.end() ? *found : nullptr;
    }

    /// The texts, and the names and descriptions for a screen reader, of all but `skipped` and the
    /// notifications.
    [[nodiscard]] Q_INVOKABLE static QStringList wordsIn(QQuickItem* item, QQuickItem* skipped)
    {
        const auto spoken = [item](const char* name) {
            for (const QObject* child : item->children()) {
                if (child->inherits("QQuickAccessibleAttached"))
                    return child->property(name);
            }
            return QVariant();
        };
        if (!item->isVisible() || item == skipped || spoken("role").toInt() == QAccessible::Notification)
            return {};
        QStringList words{item->property("text").toString(), spoken("name").toString(),
                          spoken("description").toString()};
        words.removeAll(QString());
        for (QQuickItem* child : item->childItems())
            words << wordsIn(child, skipped);
        return words;
    }

    /// Where the letters of a Text are, in the window.
    [[nodiscard]] Q_INVOKABLE static QRectF inkOf(QQuickItem* text)
    {
        const QSizeF ink(text->property("contentWidth").toReal(), text->property("contentHeight").toReal());
        const int alignment = text->property("horizontalAlignment").toInt();
        const double spare = text->width() - ink.width();
        const double left = alignment == Qt::AlignHCenter ? spare / 2
                            : alignment == Qt::AlignRight ? spare
                                                          : text->property("leftPadding").toReal();
        return text->mapRectToScene({QPointF(left, (text->height() - ink.height()) / 2), ink});
    }

    /// The part of that which shows, since a list cuts off the rows that are scrolled out of it.
    [[nodiscard]] Q_INVOKABLE static QRectF inkInView(QQuickItem* text)
    {
        for (const QQuickItem* item = text; item != nullptr; item = item->parentItem()) {
            if (item->inherits("QQuickListView") && item->clip())
                return inkOf(text) & item->mapRectToScene(item->boundingRect());
        }
        return inkOf(text);
    }

    /// The texts below `root` that are cut off, leave this width or lie on one another.
    [[nodiscard]] Q_INVOKABLE static QString faultsIn(QQuickItem* root, int width)
    {
        if (root == nullptr)
            return "a part is missing";
        QStringList faults;
        QList<std::pair<QString, QRectF>> earlier;
        for (QQuickItem* item : below(root)) {
            const QString text = item->inherits("QQuickText") ? item->property("text").toString() : QString();
            if (text.isEmpty())
                continue;
            const QRectF box = inkOf(item);
            if (item->property("truncated").toBool() || box.left() < 0 || box.right() > width)
                faults << QString(R"("%1" is cut off)").arg(text);
            const QRectF seen = inkInView(item);
            for (const auto& [otherText, other] : std::as_const(earlier)) {
                if (const QRectF shared = seen & other; shared.width() > 1 && shared.height() > 2)
                    faults << QString(R"("%1" lies on "%2")").arg(text, otherText);
            }
            earlier.emplaceBack(text, seen);
        }
        return faults.join("; ");
    }

    /// Those that are not named "constant".
    [[nodiscard]] Q_INVOKABLE static int repeatersInLayouts(QQuickItem* root)
    {
        return static_cast<int>(std::ranges::count_if(below(root), [](const QQuickItem* item) {
            return item->inherits("QQuickRepeater") && item->objectName() != "constant"
                   && item->parentItem()->inherits("QQuickGridLayoutBase");
        }));
    }

    /// Whether something below `root` still waits for the layout to settle. Longer delays are for the user.
    [[nodiscard]] Q_INVOKABLE static bool awaitsLayout(QQuickItem* root)
    {
        constexpr int longestMilliseconds = 100;
        return std::ranges::any_of(below(root), [](const QQuickItem* item) {
            return std::ranges::any_of(
                item->findChildren<QTimer*>(Qt::FindDirectChildrenOnly), [](const QTimer* delay) {
                    return delay->isActive() && delay->interval() <= longestMilliseconds;
                });
        });
    }

private:
    /// The visible ones, each before its children.
    static QList<QQuickItem*> below(const QQuickItem* root)
    {
        QList<QQuickItem*> found;
        QList<QQuickItem*> waiting = root != nullptr ? root->childItems() : found;
        while (!waiting.isEmpty()) {
            QQuickItem* item = waiting.takeFirst();
            if (item->isVisible()) {
                found << item;
                waiting = item->childItems() + waiting;
            }
        }
        return found;
    }
};
