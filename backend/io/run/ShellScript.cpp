#include "io/run/ShellScript.h"

#include "io/run/ShellWords.h"
#include "text/Tr.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io::shell {
namespace {

enum class Reach { Never, Perhaps, Surely };

/// What a script and the scripts inside it share.
struct ScriptState {
    const QMap<QString, QString>& others;
    Variables variables;
    QHash<QString, QString> functions;
    QList<Command> commands;
    QStringList launcher; ///< The words before a "bash -c" that is being read.
    qint64 work = 0;
    bool ended = false;
};

Truth negated(Truth truth)
{
    return truth.transform(std::logical_not());
}

// A script nests no deeper than its reader allows.
// NOLINTBEGIN(misc-no-recursion)
class ScriptReader {
public:
    ScriptReader(const QString& text, ScriptState& state, int depth)
        : m_words(text, state.variables, state.work, depth), m_state(state), m_depth(depth)
    {
    }

    [[nodiscard]] bool isSpent() const { return m_words.isSpent(); }

    void readAll(Reach reach)
    {
        while (!m_words.atEnd())
            readList(reach);
    }

private:
    /// Reads commands up to a word that ends a block, and returns that word.
    QString readList(Reach reach)
    {
        static const QStringList enders{u"then"_s, u"elif"_s, u"else"_s, u"fi"_s,
                                        u"do"_s,   u"done"_s, u"esac"_s, u"}"_s};
        for (m_words.skipBlanks(); !m_words.atEnd(); m_words.skipBlanks()) {
            for (const QString& ender : enders) {
                if (takeKeyword(ender))
                    return ender;
            }
            if (m_words.take(u";;") || m_words.take(u")"))
                return u";;"_s;
            if (m_words.take(u"\n"))
                skipHereDocument();
            else if (!m_words.take(u";") && !m_words.take(u"&") && !m_words.take(u"|"))
                m_truth = readChain(m_state.ended ? Reach::Never : reach);
        }
        return {};
    }

    bool takeKeyword(QStringView word)
    {
        const QStringView rest = m_words.rest();
        const bool whole = rest.size() <= word.size() || rest[word.size()].isSpace()
                           || QStringView(u";&|)").contains(rest[word.size()]);
        return whole && m_words.take(word);
    }

    void skipHereDocument()
    {
        for (const QString end = std::exchange(m_hereEnd, {}); !end.isEmpty() && !m_words.atEnd();) {
            if (m_words.takeUntilClosed({}, u'\n').trimmed() == end)
                break;
        }
    }

    /// Reads a part that runs only if `truth` holds. If that is unknown, so is what the part changes.
    void branch(Reach reach, Truth truth, const std::function<void(Reach)>& read)
    {
        if (truth || reach == Reach::Never) {
            read(truth.value_or(false) ? reach : Reach::Never);
            return;
        }
        const Variables before = m_state.variables;
        m_state.work += 100 * before.size();
        read(Reach::Perhaps);
        for (auto&& [name, value] : m_state.variables.asKeyValueRange()) {
            if (value != before.value(name))
                value = either(before.value(name, {unknown}), value);
        }
    }

    Truth readChain(Reach reach)
    {
        Truth truth = readCommand(reach);
        for (m_words.skipBlanks(); m_words.rest().startsWith(u"&&") || m_words.rest().startsWith(u"||");
             m_words.skipBlanks()) {
            const bool both = m_words.rest().startsWith(u'&');
            m_words.skip(2);
            skipLines();
            Truth next;
            branch(reach, both ? truth : negated(truth), [&](Reach inside) { next = readCommand(inside); });
            if (truth == both || next == !both)
                truth = next;
        }
        return truth;
    }

    void skipLines()
    {
        for (m_words.skipBlanks(); m_words.take(u"\n");)
            m_words.skipBlanks();
    }

    Truth readCommand(Reach reach)
    {
        // A reader that is nested too deeply spends all the work, which ends the script.
        if (WordReader({}, m_state.variables, m_state.work, ++m_depth).isSpent())
            return std::nullopt;
        const Truth truth = readCompound(reach);
        --m_depth;
        return truth;
    }

    Truth readCompound(Reach reach)
    {
        static const QRegularExpression function(
            uR"(^(?:function\s+([\w-]+)(?:\s*\(\))?|([\w-]+)\s*\(\))\s*\{)"_s);
        m_words.skipBlanks();
        if (takeKeyword(u"!"))
            return negated(readCommand(reach));
        if (m_words.take(u"((")) {
            const QString sum = u"$(("_s + m_words.takeUntilClosed(u'(', u')') + u"))"_s;
            m_words.take(u")");
            return test(WordReader(sum, m_state.variables, m_state.work, m_depth).takeAllWords()
                        << u"-ne"_s << u"0"_s);
        }
        if (takeKeyword(u"[["))
            return readDoubleBrackets();
        if (takeKeyword(u"if")) {
            readIf(reach);
        } else if (takeKeyword(u"while") || takeKeyword(u"until") || takeKeyword(u"for")) {
            // A loop is read once, as a part that may not run.
            branch(reach, readCondition(reach, u"do") == false ? Truth(false) : Truth(),
                   [this](Reach inside) { readList(inside); });
        } else if (takeKeyword(u"case")) {
            readCase(reach);
        } else if (takeKeyword(u"{") || m_words.take(u"(")) {
            readList(reach);
        } else if (const QRegularExpressionMatch match = function.match(m_words.rest().left(200).toString());
                   match.hasMatch()) {
            m_words.skip(match.capturedLength());
            const QStringView body = m_words.rest();
            readList(Reach::Never);
            m_state.functions.insert(match.captured(match.lastCapturedIndex()),
                                     body.chopped(m_words.rest().size()).toString());
        } else {
            return readSimple(reach);
        }
        return std::nullopt;
    }

    Truth readCondition(Reach reach, QStringView ender)
    {
        const bool outer = std::exchange(m_inCondition, true);
        const bool ended = readList(reach) == ender;
        m_inCondition = outer;
        return ended ? m_truth : std::nullopt;
    }

    void readIf(Reach reach)
    {
        // Whether no branch has been taken so far.
        Truth open = true;
        for (QString ender = u"elif"_s; ender == u"elif" || ender == u"else";) {
            const Truth holds =
                ender == u"else" ? true : readCondition(open == false ? Reach::Never : reach, u"then");
            const Truth taken = open == false || holds == false ? Truth(false)
                                : open && holds                 ? Truth(true)
                                                                : Truth();
            branch(reach, taken, [&](Reach inside) { ender = readList(inside); });
            if (open != false && holds != false)
                open = negated(holds);
        }
    }

    void readCase(Reach reach)
    {
        m_words.skipBlanks();
        const QString subject = m_words.takeWord(false).first().remove(argument);
        m_words.skipBlanks();
        takeKeyword(u"in");
        bool matched = false;
        for (QString ender = u";;"_s; ender == u";;";) {
            skipLines();
            if (takeKeyword(u"esac"))
                return;
            m_words.take(u"(");
            const QStringList patterns =
                WordReader(m_words.takeUntilClosed({}, u')'), m_state.variables, m_state.work, m_depth)
                    .takeAllWords();
            const bool matches = !matched && std::ranges::any_of(patterns, [&](const QString& pattern) {
                return QRegularExpression::fromWildcard(pattern.left(100), Qt::CaseSensitive)
                           .match(subject.left(100).replace(u'/', u'_'))
                           .hasMatch()
                       || pattern == subject;
            });
            matched = matched || matches;
            branch(reach, isKnown(subject) ? Truth(matches) : Truth(),
                   [&](Reach inside) { ender = readList(inside); });
        }
    }

    Truth readDoubleBrackets()
    {
        QStringList words;
        for (m_words.skipBlanks(); !m_words.atEnd() && !takeKeyword(u"]]"); m_words.skipBlanks()) {
            words << (m_words.atWord() ? m_words.takeWord(false).first() : QString(unknown));
            if (words.last() == unknown && !m_words.atWord() && !m_words.rest().startsWith(u' '))
                m_words.skip(1);
        }
        return test(words);
    }

    /// Reads NAME=value, NAME+=value or NAME=(elements), if that comes next.
    bool takeAssignment(Reach reach)
    {
        static const QRegularExpression start(uR"(^([A-Za-z_]\w*)(\+?)=)"_s);
        const QRegularExpressionMatch match = start.match(m_words.rest().left(100).toString());
        if (!match.hasMatch())
            return false;
        m_words.skip(match.capturedLength());
        const bool isArray = m_words.take(u"(");
        QStringList value = isArray ? takeElements() : m_words.takeWord(false);
        if (const QStringList before = m_state.variables.value(match.captured(1));
            match.capturedLength(2) > 0)
            value = isArray ? before + value : QStringList{before.join(u' ') + value.first()};
        m_state.work += value.size() + value.value(0).size();
        if (reach != Reach::Never)
            m_state.variables.insert(match.captured(1), value);
        return true;
    }

    QStringList takeElements()
    {
        QStringList elements;
        for (skipLines(); !m_words.atEnd() && !m_words.take(u")"); skipLines()) {
            if (m_words.atWord())
                elements << m_words.takeWord();
            else
                m_words.skip(1);
        }
        return elements;
    }

    bool takeRedirection()
    {
        static const QRegularExpression sign(uR"(^[\d&]?(<<<|<<-?|[<>][>&]?))"_s);
        const QRegularExpressionMatch match = sign.match(m_words.rest().left(4).toString());
        if (!match.hasMatch())
            return false;
        m_words.skip(match.capturedLength());
        m_words.skipBlanks();
        const QString target = m_words.takeWord(false).first();
        if (match.captured(1) == u"<<" || match.captured(1) == u"<<-")
            m_hereEnd = target;
        return true;
    }

    Truth readSimple(Reach reach)
    {
        static const QStringList declarers{u"export"_s, u"local"_s, u"declare"_s, u"readonly"_s};
        QStringList words;
        for (m_words.skipBlanks(); !m_words.atEnd(); m_words.skipBlanks()) {
            if (takeRedirection()
                || ((words.isEmpty() || declarers.contains(words.first())) && takeAssignment(reach)))
                continue;
            if (!m_words.atWord())
                break;
            words << m_words.takeWord();
        }
        if (words.value(0) == u"[" || words.value(0) == u"test")
            return test(words.mid(1, words.size() - (words.last() == u"]" ? 2 : 1)));
        if (words.value(0) == u"for" || (m_inCondition && words.value(1) == u"in"))
            m_state.variables.insert(words.first(), {unknown});
        else if (reach != Reach::Never && !words.isEmpty())
            follow(words, reach);
        // Outside a condition, a command is taken to succeed.
        return m_inCondition ? Truth() : Truth(true);
    }

    void follow(const QStringList& words, Reach reach)
    {
        const auto read = [&](const QString& script) {
            ScriptReader(script, m_state, m_depth + 1).readAll(reach);
        };
        const QString& name = words.first();
        const qsizetype inner = words.indexOf(u"-c");
        if (name == u"exit") {
            m_state.ended = m_state.ended || reach == Reach::Surely;
        } else if (name == u"eval") {
            read(words.mid(1).join(u' '));
        } else if (name == u"source" || name == u".") {
            read(m_state.others.value(words.value(1).section(u'/', -1)));
        } else if (m_state.functions.contains(name)) {
            read(m_state.functions.value(name));
        } else if (inner > 0 && words[inner - 1].endsWith(u"sh")) {
            const QStringList outer =
                std::exchange(m_state.launcher, m_state.launcher + words.first(inner - 1));
            read(words.value(inner + 1));
            m_state.launcher = outer;
        } else {
            m_state.work += 100 * (m_state.variables.size() + m_state.launcher.size());
            m_state.commands << Command{m_state.launcher + words, m_state.variables};
        }
    }

    WordReader m_words;
    ScriptState& m_state;
    int m_depth;
    QString m_hereEnd;
    Truth m_truth; ///< Of the last command.
    bool m_inCondition = false;
};
// NOLINTEND(misc-no-recursion)

} // namespace

Read<QList<Command>> commandsOf(const QString& script, const QString& file,
                                const QMap<QString, QString>& others, const Variables& environment)
{
    // A space after a continuing backslash is what pasting leaves, and never what was meant.
    static const QRegularExpression continued(uR"(\\[ \t]++\n)"_s);
    ScriptState state{.others = others, .variables = environment};
    ScriptReader reader(QString(script).replace(continued, u"\\\n"_s), state, 0);
    reader.readAll(Reach::Surely);
    if (reader.isSpent())
        return refuse(file, Tr::tr("this script is too long or too deeply nested to follow."));
    return state.commands;
}

} // namespace shardwise::io::shell
