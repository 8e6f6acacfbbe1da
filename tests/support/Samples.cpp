#include "support/Samples.h"

#include "core/decide/Decide.h"
#include "core/plan/Validity.h"
#include "io/cluster/GpuNames.h"
#include "io/model/ModelSource.h"
#include "text/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace shardwise::test {
namespace {

void speakEnglish()
{
    text::installLanguage();
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(speakEnglish)

QString fixture(const QString& name)
{
    return QDir(FIXTURES).filePath(name);
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes)
{
    QFile file(folder.filePath(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly)
        || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

const io::Target& target(const QString& key)
{
    return io::targets().at(io::targetKeys().indexOf(key));
}

Hardware hardware(int gpus, const QString& gpu)
{
    return {.gpu = io::findGpu(gpu).value(), .gpus = gpus};
}

CostModel costs(const QString& model, int gpus, Job job, const QString& gpu)
{
    return {io::findModel(model).value(), hardware(gpus, gpu), job};
}

Estimate estimateOf(const CostModel& costs, const LayoutSettings& settings)
{
    return costs.estimate(layoutFor(costs, settings).value());
}

Decision decision(const QString& model, int gpus, const QString& gpu)
{
    return decide(io::findModel(model).value(), hardware(gpus, gpu));
}

} // namespace shardwise::test
