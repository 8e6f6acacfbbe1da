#include "io/run/PythonJob.h"

#include "io/frameworks/torchtitan/Torchtitan.h"
#include "text/Tr.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

std::optional<QString> valueOfLiteral(const QString& written)
{
    static const QRegularExpression word(uR"re(^(?|["'](\w*)["']|(True|False|-1))$)re"_s);
    if (const QRegularExpressionMatch match = word.match(written); match.hasMatch())
        return match.captured(1);
    double product = 1;
    for (QString factor : written.split(u'*')) {
        bool isCount = false;
        product *= factor.remove(u'_').trimmed().toUInt(&isCount);
        if (!isCount)
            return std::nullopt;
    }
    return QString::number(product, 'f', 0);
}

class PythonJob {
public:
    PythonJob(QString text, QString file) : m_text(std::move(text)), m_file(std::move(file))
    {
        static const QRegularExpression aside(uR"(#.*|^(?:from|import) .*)"_s,
                                              QRegularExpression::MultilineOption);
        m_whole = m_text;
        m_text.remove(aside);
    }

    [[nodiscard]] Keys keys()
    {
        for (const Flag& flag : torchtitanPythonFlags()) {
            if (flag.name.contains(u'.'))
                takeArgument(flag.name);
        }
        takeChunks();
        tell(u"python.recompute"_s, uR"(\bactivation_(?:remat|checkpoint)\s*=\s*None\b)"_s, u"none"_s);
        tell(u"python.recompute"_s, uR"(\bSelectiveAC\.|save_regions=\["attention\.\*"\])"_s, u"selective"_s);
        tell(u"python.recompute"_s, uR"(\bFullAC\.|save_regions=\[\])"_s, u"full"_s);
        // The release that has build_model_config compiles the model by default.
        tell(u"python.loss"_s, uR"(\bbuild_model_config\()"_s, u"fused"_s);
        tell(u"python.loss"_s, uR"(\blocal_compile_regions = \[\])"_s, u"plain"_s);
        tell(u"python.loss"_s, uR"(\bChunkedLossWrapper\.)"_s, u"chunked"_s);
        tell(u"python.precision"_s, uR"(\b(?:Float8|MXFP8)LinearConverter\.)"_s, u"fp8"_s);
        tell(u"python.precision"_s, uR"(\bNVFP4\w*Converter\.)"_s, u"nvfp4"_s);
        tell(u"python.tp_overlap"_s, uR"(\bAsyncTensorParallelTransform\()"_s, u"on"_s);
        tell(u"python.job"_s, uR"(\bTrainer\.Config\()"_s, u"true"_s);
        takeModel();
        return m_keys;
    }

private:
    void put(const QString& key, const QRegularExpressionMatch& match, const std::optional<QString>& value)
    {
        m_keys.insert(
            key, {.values = value ? QStringList{*value} : QStringList(),
                  .state = value ? Given::State::Known : Given::State::Unknown,
                  .file = m_file,
                  .line = static_cast<int>(QStringView(m_text).first(match.capturedStart()).count(u'\n')) + 1,
                  .syntax = Syntax::Toml,
                  .written = key.startsWith(u"python.") ? match.captured() : key});
    }

    void tell(const QString& key, const QString& pattern, const QString& value)
    {
        if (const QRegularExpressionMatch match = QRegularExpression(pattern).match(m_text); match.hasMatch())
            put(key, match, value);
    }

    void takeArgument(const QString& name)
    {
        const QRegularExpression argument(uR"(\b%1 *= *([^,)\n]{1,100}))"_s.arg(name.section(u'.', -1)));
        if (const QRegularExpressionMatch match = argument.match(m_text); match.hasMatch())
            put(name, match,
                m_text.indexOf(argument, match.capturedEnd()) < 0
                    ? valueOfLiteral(match.captured(1).trimmed())
                    : std::nullopt);
    }

    /// Only the number of the pipeline's chunks counts.
    void takeChunks()
    {
        const QString name = u"parallelism.pipeline_parallel_module_fqns_per_model_part"_s;
        static const QRegularExpression chunks(
            uR"(module_fqns_per_model_part *= *\[((?:\s*+\[[^\]]*+\],?)++))"_s);
        if (const QRegularExpressionMatch match = chunks.match(m_text); match.hasMatch()) {
            put(name, match, QString());
            m_keys[name].values =
                QStringList(std::min<qsizetype>(match.capturedView(1).count(u'['), mostKeys), u"chunk"_s);
        }
    }

    void takeModel()
    {
        static const QRegularExpression family(
            uR"(torchtitan\.models\.(?!common)(\w++)|def ([a-z]++\d(?:_\d(?=_))?)_)"_s);
        static const QRegularExpression flavor(uR"re((?:FLAVOR = |model_registry\(\s*+)"([\w.-]++)")re"_s);
        const QRegularExpressionMatch name = family.match(m_whole);
        if (const QRegularExpressionMatch size = flavor.match(m_text); size.hasMatch() && name.hasMatch())
            put(u"python.model"_s, size, name.captured(name.lastCapturedIndex()) + u' ' + size.captured(1));
    }

    QString m_whole;
    QString m_text; ///< Without comments and imports, but with all its lines.
    QString m_file;
    Keys m_keys;
};

} // namespace

bool isPythonJob(const QString& text)
{
    return text.contains(u") -> Trainer.Config:");
}

Read<Keys> pythonJobKeys(const QString& text, const QString& file)
{
    if (text.count(u"-> Trainer.Config:") != 1 || text.count(u"Trainer.Config(") != 1)
        return refuse(file, Tr::tr("give the one function that builds the job's whole Trainer.Config."));
    return PythonJob(text, file).keys();
}

} // namespace shardwise::io
