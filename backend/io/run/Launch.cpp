#include "io/run/Launch.h"

#include "io/run/ShellScript.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

using shell::isKnown;

constexpr int mostLaunchWords = 5'000;
constexpr int mostLaunches = 50;

const QStringList& launchVariables()
{
    static const QStringList names{
        u"CUDA_VISIBLE_DEVICES"_s,    u"NPROC_PER_NODE"_s,    u"NNODES"_s, u"NGPU"_s, u"CONFIG_FILE"_s,
        u"PYTORCH_CUDA_ALLOC_CONF"_s, u"PYTORCH_ALLOC_CONF"_s};
    return names;
}

bool startsRun(const QStringList& words)
{
    static const QRegularExpression trainer(
        uR"((^|[\s/])(torchrun|torch\.distributed\.(run|launch)|accelerate launch|deepspeed|tune run|(llamafactory-cli|lmf|axolotl) train)"
        uR"(|(swift|megatron) (sft|pt|rlhf)|trl (sft|dpo|grpo|kto|reward)|run_\w*train\.sh|axolotl\.cli\.train)"
        uR"(|vllm serve|vllm\.entrypoints\.openai\.api_server)"
        uR"(|[\w-]*(train|finetun|sft|dpo|grpo|clm)[\w-]*\.py)(\s|$))"_s);
    static const QStringList harmless{u"echo"_s, u"printf"_s, u"pip"_s,   u"pip3"_s, u"uv"_s, u"conda"_s,
                                      u"cp"_s,   u"cd"_s,     u"cat"_s,   u"ls"_s,   u"rm"_s, u"git"_s,
                                      u"mv"_s,   u"which"_s,  u"pkill"_s, u"mkdir"_s};
    // A word with a space is a message, unless it is a flag that was quoted with its value.
    QStringList plain = words.mid(0, mostLaunchWords);
    plain.removeIf([](const QString& word) { return word.size() > 300 || word.contains(u' '); });
    return (!harmless.contains(words.first()) || words.value(1) == u"run")
           && plain.join(u' ').contains(trainer);
}

Given givenOf(const QString& written, const QStringList& values, Syntax syntax)
{
    const bool known = isKnown(written) && std::ranges::all_of(values.mid(0, 1), isKnown);
    const bool unset =
        values == QStringList{QString()} || values.value(0) == u"None" || values.value(0) == u"null";
    return {.values = known ? values : QStringList(),
            .state = !known  ? Given::State::Unknown
                     : unset ? Given::State::Unset
                             : Given::State::Known,
            .syntax = syntax,
            .written = QString(written).remove(shell::unknown)};
}

bool isFlag(const QString& word)
{
    return QString(word).remove(shell::unknown).startsWith(u"--");
}

/// The values of a flag, from the words that follow it. A switch is true.
QStringList takeValues(QStringList& words)
{
    static const QRegularExpression other(uR"(^(-[a-zA-Z]$|[\w.]+=)|\.(py|sh)$)"_s);
    QStringList values;
    while (!words.isEmpty() && !isFlag(words.first()) && !words.first().contains(other))
        values << words.takeFirst();
    return values.isEmpty() ? QStringList{u"true"_s} : values;
}

Keys keysOf(const shell::Command& command)
{
    Keys keys;
    const auto add = [&keys](const QString& prefix, const Given& given) {
        keys.insert(prefix + normalKey(given.written), given);
    };
    for (const QString& name : launchVariables()) {
        if (command.variables.contains(name))
            add(u"env."_s, givenOf(name, command.variables[name], Syntax::Assignment));
    }
    QStringList words;
    for (const QString& word : command.words.mid(0, mostLaunchWords))
        words << (isFlag(word) ? word.simplified().split(u' ') : QStringList{word});
    // vLLM takes its model without a flag, and has short flags of two letters.
    if (const qsizetype place = words.indexOf(u"serve");
        place > 0 && !isFlag(words.value(place + 1, u"--"_s)))
        words.insert(place + 1, u"--model"_s);
    for (QString& word : words) {
        if (word == u"-tp" || word == u"-pp" || word == u"-dp")
            word.prepend(u'-');
    }
    while (!words.isEmpty()) {
        const QString word = words.takeFirst();
        const QString name = word.section(u'=', 0, 0);
        const bool assigns = word.contains(u'=');
        if (isFlag(word))
            add({}, givenOf(QString(name).remove(name.indexOf(u"--"), 2),
                            assigns ? QStringList{word.section(u'=', 1)} : takeValues(words), Syntax::Flag));
        else if (assigns)
            add(launchVariables().contains(name) ? u"env."_s : QString(),
                givenOf(name, {word.section(u'=', 1)}, Syntax::Assignment));
    }
    return keys;
}

/// Looks for the line that names a key, since a value may be put together from many.
void locate(Given& given, const QMap<QString, QString>& scripts, const QString& main)
{
    const QString name = given.syntax == Syntax::Flag ? u"--"_s + given.written : given.written + u'=';
    given.file = main;
    for (const QString& file : QStringList{main} + scripts.keys()) {
        const QString script = scripts[file];
        for (qsizetype place = script.lastIndexOf(name); place > 0;
             place = script.lastIndexOf(name, place - 1)) {
            const QChar next = script.mid(place + name.size(), 1).append(u' ').front();
            const QStringView before = QStringView(script).first(place);
            if (!before.sliced(before.lastIndexOf(u'\n') + 1).trimmed().startsWith(u'#')
                && (name.endsWith(u'=') || (!next.isLetter() && next != u'-' && next != u'_'))) {
                given.file = file;
                given.line = static_cast<int>(before.count(u'\n')) + 1;
                return;
            }
        }
    }
    given.line = scripts[main].startsWith(name) ? 1 : 0;
}

Keys directivesOf(const QMap<QString, QString>& scripts)
{
    static const QRegularExpression directive(uR"(^#SBATCH +(?:--([\w-]+)[= ]|-(N) ?) *(\S+))"_s);
    Keys keys;
    for (const auto& [file, script] : scripts.asKeyValueRange()) {
        for (int number = 1; const QString& line : script.split(u'\n')) {
            if (const QRegularExpressionMatch match = directive.match(line); match.hasMatch()) {
                const QString name = match.hasCaptured(2) ? u"nodes"_s : match.captured(1);
                const Given::State state =
                    match.captured(3).contains(u'$') ? Given::State::Unknown : Given::State::Known;
                keys.insert(u"sbatch."_s + normalKey(name),
                            {{match.captured(3)}, state, file, number, Syntax::Flag, name});
            }
            ++number;
        }
    }
    return keys;
}

shell::Variables slurmVariables(const Keys& directives)
{
    shell::Variables variables;
    for (const auto& [name, key] : {std::pair{u"SLURM_NNODES"_s, u"sbatch.nodes"_s},
                                    {u"SLURM_JOB_NUM_NODES"_s, u"sbatch.nodes"_s},
                                    {u"SLURM_NTASKS"_s, u"sbatch.ntasks"_s},
                                    {u"SLURM_GPUS_PER_NODE"_s, u"sbatch.gpus_per_node"_s}}) {
        if (directives.value(key).isOn())
            variables.insert(name, directives[key].values);
    }
    return variables;
}

void keepWhatAgrees(Keys& keys, const Keys& other)
{
    for (const QString& key : keys.keys() + other.keys()) {
        if (keys.contains(key) && other.contains(key) && keys[key].values == other[key].values)
            continue;
        Given given = keys.value(key, other.value(key));
        given.state = Given::State::Unknown;
        given.values.clear();
        keys.insert(key, given);
    }
}

} // namespace

Read<Launch> launchOf(const QMap<QString, QString>& scripts)
{
    const Keys directives = directivesOf(scripts);
    Launch launch;
    for (const auto& [file, script] : scripts.asKeyValueRange()) {
        Read<QList<shell::Command>> commands =
            shell::commandsOf(script, file, scripts, slurmVariables(directives));
        if (!commands)
            return std::unexpected(commands.error());
        commands->removeIf([](const shell::Command& command) { return !startsRun(command.words); });
        for (const shell::Command& command : commands->mid(0, mostLaunches)) {
            if (launch.words.isEmpty())
                launch = {.file = file, .keys = keysOf(command)};
            else
                keepWhatAgrees(launch.keys, keysOf(command));
            for (const QString& word : command.words.mid(0, mostLaunchWords))
                launch.words << word.section(u'/', -1);
        }
    }
    for (int located = 0; Given & given : launch.keys) {
        // Each search goes through all the scripts.
        if (located++ < 500)
            locate(given, scripts, launch.file);
    }
    launch.keys.insert(directives);
    return launch;
}

} // namespace shardwise::io
