#include "io/model/ModelPresets.h"

#include "io/JsonText.h"
#include "io/TypedText.h"
#include "io/model/ModelConfig.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

struct Preset {
    QString name;
    QStringList goesBy; ///< Its names and aliases, normalised by `folded`.
    QStringList repositories;
    QJsonObject config;
    Published published;

    /// Parsed on demand: parsing every preset would take longer than a typical command.
    [[nodiscard]] Model read() const
    {
        Model model = readModelConfig(config, name).value();
        model.name = name.toStdString();
        return model;
    }
};

QString folded(const QString& name)
{
    return withoutJoints(name).toLower();
}

const QList<Preset>& allPresets()
{
    static const QList<Preset> presets = [] {
        QList<Preset> all;
        const QJsonArray entries = builtInCatalogue(u"models"_s).value(u"models").toArray();
        for (const QJsonValue entry : entries) {
            Preset preset{.name = entry[u"name"].toString(), .config = entry[u"config"].toObject()};
            preset.goesBy << folded(preset.name);
            const QStringList repositories = entry[u"also"].toVariant().toStringList()
                                             << entry[u"source"].toString();
            static const QRegularExpression forChat(u"-(instruct|it|chat)\\b"_s,
                                                    QRegularExpression::CaseInsensitiveOption);
            const QStringList tuned = repositories.filter(forChat);
            preset.published = {.repository = tuned.isEmpty() || tuned.contains(repositories.last())
                                                  ? repositories.last()
                                                  : tuned.first(),
                                .config = entry[u"served"].toObject()};
            preset.repositories = repositories;
            for (const QString& repository : repositories) {
                const QString whole = folded(repository);
                preset.goesBy << whole << whole.sliced(whole.indexOf(u'/') + 1);
            }
            all << preset;
        }
        return all;
    }();
    return presets;
}

} // namespace

const std::vector<Model>& modelPresets()
{
    static const std::vector<Model> models = [] {
        std::vector<Model> all;
        std::ranges::transform(allPresets(), std::back_inserter(all), &Preset::read);
        return all;
    }();
    return models;
}

std::optional<Model> findPreset(const QString& typed)
{
    const QString name = folded(typed);
    const auto found = std::ranges::find_if(
        allPresets(), [&name](const Preset& preset) { return preset.goesBy.contains(name); });
    if (found == allPresets().end())
        return std::nullopt;
    Model model = found->read();
    for (const QString& repository : found->repositories) {
        if (name == folded(repository)
            || (name != folded(found->name) && name == folded(repository.section(u'/', 1))))
            model.repository = repository.toStdString();
    }
    return model;
}

Published publishedOf(const Model& model)
{
    const auto found = std::ranges::find(allPresets(), QString::fromStdString(model.name), &Preset::name);
    const bool isPreset = found != allPresets().end() && parsedConfig(model) == found->config;
    Published published = isPreset ? found->published : Published();
    if (!model.repository.empty())
        published.repository = QString::fromStdString(model.repository);
    return published;
}

QStringList presetsWith(const QString& words)
{
    QStringList wanted = words.split(u' ', Qt::SkipEmptyParts);
    std::ranges::transform(wanted, wanted.begin(), folded);
    QStringList names;
    for (const Preset& preset : allPresets()) {
        const QString all = preset.goesBy.join(u' ');
        if (std::ranges::all_of(wanted, [&all](const QString& word) { return all.contains(word); }))
            names << preset.name;
    }
    return names;
}

} // namespace shardwise::io
