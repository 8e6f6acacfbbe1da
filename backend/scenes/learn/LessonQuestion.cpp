#include "scenes/learn/LessonQuestion.h"

#include "io/Causes.h"
#include "io/TextFile.h"
#include "io/learn/Marking.h"
#include "text/Format.h"
#include "text/Tr.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr int mostOptions = 6;
constexpr int longestPrompt = 200;
constexpr int longestOption = 60;
constexpr int longestUnit = 20;
constexpr double closeEnough = 0.03;
constexpr Range anyAnswer{.least = -1e15, .most = 1e15};

class QuestionReader {
public:
    QuestionReader(io::JsonFields& ask, Filler& filler) : m_ask(ask), m_filler(filler) {}

    text::Question read()
    {
        m_question = {.prompt = m_filler.fill(m_ask.text(u"prompt"_s, longestPrompt)),
                      .working = textIfAny(u"working"_s),
                      .hint = textIfAny(u"hint"_s)};
        readOptions();
        const Fact answer = answerIn(m_ask);
        if (m_question.options.isEmpty())
            m_question.options = answer.choices;
        m_question.answer = valueOf(answer, m_ask);
        if (m_question.options.isEmpty())
            readMeasure(answer);
        readSlips();
        return m_question;
    }

private:
    void readSlips()
    {
        for (io::JsonFields& slip : m_ask.objects(u"slips"_s, mostOptions, Tr::tr("slip %1"))) {
            const double wrong = valueOf(answerIn(slip), slip);
            m_question.slips << text::Slip{wrong, m_filler.fill(slip.text(u"remark"_s, longestPrompt))};
            slip.rejectOthers();
        }
    }

    QString textIfAny(const QString& key)
    {
        return m_ask.has(key) ? m_filler.fill(m_ask.text(key, longestLessonText)) : QString();
    }

    void readOptions()
    {
        const QString key = u"options"_s;
        const QJsonArray listed = m_ask.value(key).toArray();
        QStringList sources;
        if (!listed.isEmpty() && listed.size() <= mostOptions
            && std::ranges::all_of(
                listed, [](const QJsonValue& option) { return option.isDouble() || option.isString(); })) {
            for (const QJsonValue option : listed)
                sources << (option.isDouble() ? text::number(option.toDouble()) : option.toString());
        } else {
            sources = m_ask.texts(key, mostOptions);
        }
        for (const QString& option : std::as_const(sources)) {
            if (io::plainText(option).size() > longestOption)
                m_ask.report(io::cause::tooLong(u"options"_s, longestOption));
            m_question.options << m_filler.fill(option);
        }
        m_optionSources = sources;
    }

    /// The answer is a fact's name or a literal: a number, a number with a unit, or an option.
    Fact answerIn(io::JsonFields& fields)
    {
        const QString key = u"answer"_s;
        if (fields.value(key).isDouble()) {
            const double number = fields.number(key, anyAnswer);
            return {.text = text::number(number), .number = number};
        }
        const QString written = io::plainText(fields.text(key));
        if (m_filler.knows(written))
            return m_filler.find(written);
        for (qsizetype index = 0; index < m_optionSources.size(); ++index) {
            if (io::plainText(m_optionSources[index]).trimmed() == written)
                return {.text = m_question.options[index]};
        }
        if (const auto quantity = written.contains(QRegularExpression(uR"(^[-+.]?\d)"_s))
                                      ? io::readQuantity(written)
                                      : std::nullopt)
            return {.text = withUnit(quantity->value, quantity->unit),
                    .number = quantity->value,
                    .unit = quantity->unit};
        return m_optionSources.isEmpty() ? m_filler.find(written) : Fact{.text = written};
    }

    /// The answer's number, or its index among the options.
    double valueOf(const Fact& answer, io::JsonFields& fields) const
    {
        const QStringList& options = m_question.options;
        if (options.isEmpty()) {
            if (!answer.number)
                fields.report(Tr::tr("the answer \"%1\" is not a number, so the question needs \"options\".")
                                  .arg(text::excerpt(fields.value(u"answer"_s).toString())));
            return answer.number.value_or(0);
        }
        if (const auto matches = static_cast<int>(options.count(answer.text)); matches != 1)
            fields.report(Tr::tr("exactly one option must be the answer, \"%1\", but %2 are.")
                              .arg(text::excerpt(answer.text), text::number(matches)),
                          InputError::Kind::NoSingleRightOption);
        return static_cast<double>(options.indexOf(answer.text));
    }

    void readMeasure(const Fact& answer)
    {
        const bool ownUnit = answer.unit.isEmpty() && m_ask.has(u"unit"_s);
        m_question.unit =
            ownUnit ? lessonWords(m_ask.text(u"unit"_s, longestUnit), m_filler.builtIn) : answer.unit;
        m_question.answerText = ownUnit ? withUnit(m_question.answer, m_question.unit) : answer.text;
        const double size = std::abs(m_question.answer);
        const bool isCount = m_question.unit.isEmpty() && size == std::floor(size);
        // A share may be given to the nearest whole percent.
        const double usual = isCount ? 0 : std::max(closeEnough * size, m_question.unit == u"%" ? 0.5 : 0);
        m_question.tolerance = m_ask.number(u"tolerance"_s, {.most = anyAnswer.most}, usual);
    }

    static QString withUnit(double number, const QString& unit)
    {
        return unit == u"%" ? Tr::tr("%1%").arg(text::number(number))
                            : u"%1 %2"_s.arg(text::number(number), unit).trimmed();
    }

    io::JsonFields& m_ask;
    Filler& m_filler;
    text::Question m_question;
    QStringList m_optionSources; ///< The options before their facts are filled in.
};

} // namespace

text::Question readQuestion(io::JsonFields& ask, Filler& filler)
{
    return QuestionReader(ask, filler).read();
}

} // namespace shardwise
