#include "io/run/RunFiles.h"

#include "io/Causes.h"
#include "io/run/PythonJob.h"
#include "text/Tr.h"

#include <QDir>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

bool hasAnyOf(const Keys& keys, const QStringList& starts)
{
    return std::ranges::any_of(starts, [&keys](const QString& start) {
        const auto found = keys.lowerBound(start);
        return found != keys.end() && found.key().startsWith(start);
    });
}

Keys prefixed(const QString& prefix, const Keys& keys)
{
    Keys all;
    for (const auto& [key, given] : keys.asKeyValueRange())
        all.insert(prefix + key, given);
    return all;
}

/// Tells the kind of each file by what it holds, since a name says little.
class RunSorter {
public:
    void addName(const QString& name) { m_files.names << name; }

    void addLog(const RunLog& log)
    {
        m_logged.insert(log.keys);
        if (!m_files.failure)
            m_files.failure = log.failure;
    }

    /// The error is of the kind `OtherFormat` if the text is nothing that tells of a run.
    Read<void> add(const QString& name, const QString& written)
    {
        static const QRegularExpression fence(uR"(^```\w*$)"_s, QRegularExpression::MultilineOption);
        const QString text = plainText(written).remove(fence);
        LogReader reader(name);
        reader.add(text);
        const RunLog log = reader.finish();
        addLog(log);

        const Read<Keys> keys = keysIn(name, text);
        if (const Read<bool> taken = keys ? take(*keys, name, text) : false; !taken || *taken)
            return taken ? Read<void>() : std::unexpected(taken.error());
        if (!log.isEmpty()) {
            // A log may echo commands that were only tried, so only one that it opens with counts.
            static const QRegularExpression opening(
                uR"(\A(\s*)(?:[^\n$]{0,200}\$ )?((?:[^\n]*\\\n){0,200}[^\n]*))"_s);
            const QRegularExpressionMatch match = opening.match(text);
            const QString command = match.captured(1) + match.captured(2);
            if (const Read<Launch> first = launchOf({{name, command}}); first && !first->words.isEmpty())
                m_openings.insert(name, command);
            return {};
        }
        const Read<Launch> launch = launchOf({{name, text}});
        if (isScript(name, text) || (launch && !launch->words.isEmpty())) {
            m_scripts.insert(name, text);
            return {};
        }
        static const QRegularExpression config(uR"(\.(ya?ml|json|toml)$)"_s);
        if (!keys && (name.contains(config) || isPythonJob(text) || text.trimmed().startsWith(u'{')))
            return std::unexpected(keys.error());
        return refuse(name, Tr::tr("this is not a config, a script or a log of a run."),
                      InputError::Kind::OtherFormat);
    }

    Read<RunFiles> finish()
    {
        const Read<Launch> launch = launchOf(m_scripts.isEmpty() ? m_openings : m_scripts);
        if (!launch)
            return std::unexpected(launch.error());
        if (!m_scripts.isEmpty() && launch->words.isEmpty() && m_taken.isEmpty() && m_logged.isEmpty()
            && !m_files.failure)
            return refuse(m_scripts.firstKey(), Tr::tr("no command that starts a run was found in it."));
        m_files.launch = *launch;
        m_files.keys.insert(launch->keys);
        m_files.keys.insert(m_logged);
        return m_files;
    }

private:
    static bool isScript(const QString& name, const QString& text)
    {
        static const QRegularExpression suffix(uR"(\.(sh|bash|slurm|sbatch)$)"_s);
        return name.contains(suffix) || text.startsWith(u"#!");
    }

    static Read<Keys> keysIn(const QString& name, const QString& text)
    {
        static const QRegularExpression section(uR"(^\[[a-z_.0-9]+\] *(#.*)?$)"_s,
                                                QRegularExpression::MultilineOption);
        if (isScript(name, text))
            return Keys();
        if (isPythonJob(text))
            return pythonJobKeys(text, name);
        if (name.endsWith(u".json") || text.trimmed().startsWith(u'{') || text.trimmed().startsWith(u"//"))
            return jsonKeys(text, name);
        return text.contains(section) ? tomlKeys(text, name) : yamlKeys(text, name);
    }

    /// Returns whether these are the keys of a config.
    Read<bool> take(const Keys& keys, const QString& name, const QString& text)
    {
        QString prefix;
        if (hasAnyOf(keys,
                     {u"zero_optimization."_s, u"train_micro_batch_size_per_gpu"_s, u"train_batch_size"_s})) {
            prefix = u"ds."_s;
        } else if (hasAnyOf(keys, {u"distributed_type"_s, u"compute_environment"_s})) {
            prefix = u"accelerate."_s;
        } else if (hasAnyOf(keys, {u"model_name_or_path"_s, u"base_model"_s, u"per_device_train_batch_size"_s,
                                   u"model._component_"_s, u"micro_batch_size"_s, u"training."_s,
                                   u"model.flavor"_s, u"python.job"_s, u"tuner_type"_s, u"train_type"_s,
                                   u"finetuning_type"_s, u"gradient_accumulation_steps"_s})) {
            m_files.config = name;
            m_files.configSyntax = keys.first().syntax;
        } else if (keys.contains(u"model_type"_s) && keys.first().syntax == Syntax::Json) {
            m_files.modelConfig = {name, text};
            return true;
        } else {
            return false;
        }
        if (m_taken.contains(prefix))
            return refuse(name, Tr::tr("%1 is a config of the same kind. Give the files of one run.")
                                    .arg(text::excerpt(m_taken[prefix])));
        m_taken.insert(prefix, name);
        m_files.keys.insert(prefixed(prefix, keys));
        return true;
    }

    RunFiles m_files;
    Keys m_logged;
    QMap<QString, QString> m_scripts;
    QMap<QString, QString> m_openings; ///< The commands that logs start with.
    QMap<QString, QString> m_taken;    ///< The file of each kind of config, by its prefix.
};

Read<void> addLongLog(RunSorter& sorter, const QFileInfo& path)
{
    QFile file(path.filePath());
    if (static_cast<Bytes>(path.size()) > largestLog)
        return refuse(path.filePath(), cause::tooLarge(largestLog));
    if (!file.open(QIODevice::ReadOnly))
        return refuse(path.filePath(), Tr::tr("it cannot be read (%1).").arg(file.errorString()));
    QStringDecoder decoder(QStringConverter::encodingForData(file.peek(4)).value_or(QStringConverter::Utf8));
    LogReader reader(path.fileName());
    for (QByteArray piece; !(piece = file.read(1 << 18)).isEmpty();)
        reader.add(QString(decoder.decode(piece)));
    const RunLog log = reader.finish();
    if (log.isEmpty())
        return refuse(path.filePath(), cause::tooLarge(largestRunFile), InputError::Kind::OtherFormat);
    sorter.addLog(log);
    return {};
}

Read<void> addRunFile(RunSorter& sorter, const QString& path)
{
    const QFileInfo file(path);
    if (static_cast<Bytes>(file.size()) > largestRunFile)
        return addLongLog(sorter, file);
    const Read<QString> text = readTextFile(path, largestRunFile);
    // A log that several nodes wrote to can have stretches of zeros.
    if (!text && text.error().kind == InputError::Kind::OtherFormat && path != u"-"
        && addLongLog(sorter, file))
        return {};
    return text ? sorter.add(path == u"-" ? sourceName(path) : file.fileName(), *text)
                : std::unexpected(text.error());
}

} // namespace

bool RunFiles::lacksConfig() const
{
    static const QRegularExpression named(uR"(\.(ya?ml|toml)$)"_s);
    const QString ofAccelerate = keys.value(u"config_file"_s).text().section(u'/', -1);
    const bool isNamed =
        keys.contains(u"config"_s) || keys.contains(u"env.config_file"_s)
        || keys.contains(u"job.config_file"_s) || std::ranges::any_of(launch.words, [&](const QString& word) {
               return word.contains(named) && !word.endsWith(ofAccelerate.isEmpty() ? u"/"_s : ofAccelerate);
           });
    return isNamed && config.isEmpty();
}

bool RunFiles::clashesWith(const RunFiles& other) const
{
    const auto both = [&](const QString& prefix) {
        return hasAnyOf(keys, {prefix}) && hasAnyOf(other.keys, {prefix});
    };
    return (!config.isEmpty() && !other.config.isEmpty())
           || (!launch.file.isEmpty() && !other.launch.file.isEmpty()) || (failure && other.failure)
           || both(u"ds."_s) || both(u"accelerate."_s) || names.size() + other.names.size() > mostRunFiles;
}

void RunFiles::add(const RunFiles& other)
{
    const auto rankOf = [](const Given& given) {
        return given.syntax == Syntax::Log ? 2 : given.syntax >= Syntax::Flag ? 1 : 0;
    };
    for (const auto& [key, given] : other.keys.asKeyValueRange()) {
        if (!keys.contains(key) || rankOf(given) >= rankOf(keys[key]))
            keys.insert(key, given);
    }
    if (!other.launch.file.isEmpty())
        launch = other.launch;
    if (!other.config.isEmpty())
        std::tie(config, configSyntax) = std::tie(other.config, other.configSyntax);
    if (!other.modelConfig.text.isEmpty())
        modelConfig = other.modelConfig;
    if (other.failure)
        failure = other.failure;
    names << other.names;
    names.removeDuplicates();
}

Read<RunFiles> readRunFiles(const QStringList& paths)
{
    static const QStringList wanted{u"*.yaml"_s,   u"*.yml"_s,   u"*.json"_s, u"*.toml"_s, u"*.sh"_s,
                                    u"*.sbatch"_s, u"*.slurm"_s, u"*.log"_s,  u"*.out"_s,  u"*_job.py"_s};
    RunSorter sorter;
    qsizetype count = 0;
    for (const QString& path : paths) {
        const bool isFolder = QFileInfo(path).isDir();
        const QStringList names =
            isFolder ? QDir(path).entryList(wanted, QDir::Files, QDir::Name) : QStringList{path};
        if (count += names.size(); count > mostRunFiles)
            return refuse(path, Tr::tr("a run can have at most %1 files.").arg(mostRunFiles));
        for (const QString& name : names) {
            const Read<void> added = addRunFile(sorter, isFolder ? QDir(path).filePath(name) : name);
            if (added)
                sorter.addName(QFileInfo(name).fileName());
            if (!added && (!isFolder || added.error().kind != InputError::Kind::OtherFormat))
                return std::unexpected(added.error());
        }
    }
    Read<RunFiles> files = sorter.finish();
    if (files && files->names.isEmpty())
        return refuse(paths.value(0), Tr::tr("it holds no config, script or log of a run."));
    return files;
}

Read<RunFiles> readRunTexts(const QList<NamedText>& texts)
{
    RunSorter sorter;
    for (const auto& [name, text] : texts) {
        if (static_cast<Bytes>(text.size()) > largestRunFile)
            return refuse(name, cause::tooLarge(largestRunFile));
        if (const Read<void> added = sorter.add(name, text); !added)
            return std::unexpected(added.error());
        sorter.addName(name);
    }
    return sorter.finish();
}

} // namespace shardwise::io
