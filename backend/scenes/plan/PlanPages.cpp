#include "scenes/plan/PlanPages.h"

#include "io/run/StoredRun.h"
#include "io/serve/ServeSettings.h"
#include "io/settings/PlanSettings.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr int longestStoredName = 1000;

io::Words<PlanPages::Page> planPageWords()
{
    using enum PlanPages::Page;
    return {{Search, u"search"_s}, {Run, u"run"_s}, {Compare, u"compare"_s}};
}

io::SettingRow servesSetting(bool& serves)
{
    return {.key = u"serves"_s, .value = io::bindTo(serves, false), .type = io::SettingType::flag()};
}

OwnRun readOwnRun(io::JsonFields fields)
{
    OwnRun run{.files = io::readStoredRun(fields)};
    io::JsonFields typed = fields.object(u"typed"_s);
    for (const QString& key : fields.value(u"typed"_s).toObject().keys())
        run.typed.insert(key, typed.text(key));
    if (fields.has(u"model"_s))
        run.model = readModelChoice(fields);
    if (fields.has(u"gpu"_s))
        run.gpu = readGpuChoice(fields);
    fields.rejectOthers();
    return run;
}

QJsonObject jsonOfOwnRun(const OwnRun& run)
{
    QJsonObject object = io::toJson(run.files);
    QJsonObject typed;
    for (const auto& [key, value] : run.typed.asKeyValueRange())
        typed.insert(key, value);
    object.insert(u"typed", typed);
    if (run.model.value)
        object.insert(u"model", modelJson(run.model));
    if (run.gpu.value)
        object.insert(u"gpu", gpuJson(*run.gpu.value));
    return object;
}

io::SettingTable storedFigures(Calibration& calibration)
{
    const auto row = [](const QString& key, const io::Binding& value, Range allowed) {
        return io::SettingRow{.key = key, .value = value, .type = io::SettingType::amount(allowed)};
    };
    return {{.key = u"gpus"_s,
             .value = io::bindTo(calibration.gpus),
             .type = io::SettingType::count(allowedGpuCount)},
            row(u"step_seconds"_s, io::bindTo(calibration.measured.step), allowedStepSeconds),
            row(u"peak_bytes"_s, io::bindTo(calibration.measured.peak), {.most = 1e15}),
            row(u"time_factor"_s, io::bindTo(calibration.correction.time), allowedTimeCorrection),
            row(u"working_factor"_s, io::bindTo(calibration.correction.working), {.most = 1}),
            row(u"extra_bytes"_s, io::bindTo(calibration.correction.extra), {.most = 1e15})};
}

} // namespace

void readPages(io::JsonFields& plan, PlanPages& pages)
{
    if (plan.has(u"run"_s))
        pages.run = readOwnRun(plan.object(u"run"_s));
    if (plan.has(u"offers"_s))
        pages.offers.clear();
    for (io::JsonFields& fields : plan.objects(u"offers"_s, mostOffers, Tr::tr("offer %1"))) {
        Offer offer{*readGpuChoice(fields).value};
        io::readJson({io::priceSetting(offer.price)}, fields);
        fields.rejectOthers();
        pages.offers.push_back(offer);
    }
    io::readJson(io::rentalSettings(pages.rental), plan);
    io::readJson({servesSetting(pages.serves)}, plan);
    if (plan.has(u"workload"_s)) {
        io::JsonFields fields = plan.object(u"workload"_s);
        io::readJson(io::workloadSettings(pages.workload), fields);
        fields.rejectOthers();
        if (const Read<void> checked = io::checkWorkload(pages.workload); !checked)
            fields.report(text::describe(checked.error()));
    }
    plan.update(u"page"_s, planPageWords(), pages.shown);
    if ((pages.shown == PlanPages::Page::Run && !pages.run)
        || (pages.shown == PlanPages::Page::Compare && pages.offers.empty()))
        plan.report(Tr::tr("its page has nothing to show."));
}

void writePages(const PlanPages& pages, QJsonObject& plan)
{
    if (pages == PlanPages())
        return;
    plan.insert(u"page", planPageWords()[pages.shown]);
    if (pages.run)
        plan.insert(u"run", jsonOfOwnRun(*pages.run));
    QJsonArray offers;
    for (Offer offer : pages.offers) {
        QJsonObject object = toJson(io::SettingTable{io::priceSetting(offer.price)});
        object.insert(u"gpu", gpuJson(offer.gpu));
        offers << object;
    }
    plan.insert(u"offers", offers);
    if (Workload workload = pages.workload; workload != Workload())
        plan.insert(u"workload", toJson(io::workloadSettings(workload)));
    if (bool serves = pages.serves)
        plan.insert(u"serves", servesSetting(serves).json());
    Rental rental = pages.rental;
    for (const io::SettingRow& row : io::rentalSettings(rental))
        plan.insert(row.key, row.json());
}

void readCalibrations(io::JsonFields& plan, std::vector<Calibration>& calibrations)
{
    if (plan.has(u"calibrations"_s))
        calibrations.clear();
    for (io::JsonFields& fields :
         plan.objects(u"calibrations"_s, mostCalibrations, Tr::tr("measurement %1"))) {
        Calibration calibration{.model = fields.name(u"model"_s, longestStoredName).toStdString(),
                                .gpu = fields.name(u"gpu"_s, longestStoredName).toStdString()};
        io::readJson(storedFigures(calibration), fields);
        fields.rejectOthers();
        calibrations.push_back(calibration);
    }
}

void writeCalibrations(const std::vector<Calibration>& calibrations, QJsonObject& plan)
{
    QJsonArray all;
    for (Calibration calibration : calibrations) {
        QJsonObject object = toJson(storedFigures(calibration));
        object.insert(u"model", QString::fromStdString(calibration.model));
        object.insert(u"gpu", QString::fromStdString(calibration.gpu));
        all << object;
    }
    if (!all.isEmpty())
        plan.insert(u"calibrations", all);
}

} // namespace shardwise
