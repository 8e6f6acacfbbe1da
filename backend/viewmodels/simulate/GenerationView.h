#pragma once

#include "core/simulate/Generation.h"
#include "viewmodels/plan/LayoutDetail.h"
#include "viewmodels/simulate/RunView.h"

namespace shardwise {

/// The Transformer topic while it generates: the prefill, and then some of the passes that write a token.
class GenerationView : public shardwise::RunView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SimulateViewModel provides it.")
    Q_PROPERTY(int users READ users CONSTANT)
    Q_PROPERTY(double promptShare READ promptShare CONSTANT)

public:
    GenerationView(const io::Experiment& experiment, int seed, QObject* parent);

    [[nodiscard]] QUrl figure() const override { return QUrl(QStringLiteral("GenerationFigure.qml")); }
    [[nodiscard]] QUrl sideCard() const override { return QUrl(QStringLiteral("GenerationCard.qml")); }
    [[nodiscard]] QList<Stretch> stretches() const override;
    [[nodiscard]] QList<Segment> keyFigures(int step) const override;
    [[nodiscard]] QString holdings(int gpu, int step, bool foresight) const override;
    [[nodiscard]] QString classesCode() const override;
    [[nodiscard]] text::RunQuestion runQuestion(int turn, SeededRandom& random) const override;

    [[nodiscard]] int users() const { return m_run.users(); }
    /// These are fractions of a whole request.
    [[nodiscard]] double promptShare() const { return shareOf(0); }
    [[nodiscard]] Q_INVOKABLE double cachedShare(int step) const;
    /// "4,096 tokens of the prompt, and 256 of the answer".
    [[nodiscard]] Q_INVOKABLE QString tokensAt(int step) const;
    [[nodiscard]] Q_INVOKABLE shardwise::LayoutDetail memoryAt(int step) const;
    /// The times of the arithmetic and of the reading, which overlap.
    [[nodiscard]] Q_INVOKABLE QList<shardwise::Segment> limits(int step) const;
    [[nodiscard]] Q_INVOKABLE QString limitTitle(int step) const { return operationNews(step); }

private:
    [[nodiscard]] int operations() const override { return static_cast<int>(m_run.passes().size()); }
    [[nodiscard]] QString operationTitle(int step) const override;
    [[nodiscard]] QString operationSentence(int step) const override;
    [[nodiscard]] QString operationNews(int step) const override;
    [[nodiscard]] QString opening() const override;
    [[nodiscard]] QString check() const override;
    [[nodiscard]] QString checkTitle() const override { return tr("The answers are complete"); }

    /// Step 0 gives the first pass, and the closing step gives the last.
    [[nodiscard]] const sim::Generation::Pass& passAt(int step) const;
    [[nodiscard]] double shareOf(int written) const;

    sim::Generation m_run;
};

} // namespace shardwise
