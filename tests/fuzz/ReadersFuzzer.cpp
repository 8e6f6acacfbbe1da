// A libFuzzer target for every reader of pastes, configs, GPUs, workspaces, lessons, programs, homework and
// runs, and for the wording of what they give.

#include "core/cluster/Wiring.h"
#include "io/JsonText.h"
#include "io/TextFile.h"
#include "io/cluster/ClusterReport.h"
#include "io/cluster/ClusterSource.h"
#include "io/cluster/GpuCatalogue.h"
#include "io/cluster/GpuDescription.h"
#include "io/cluster/GpuNames.h"
#include "io/code/StepCode.h"
#include "io/decide/DecideReport.h"
#include "io/homework/HomeworkPages.h"
#include "io/homework/MarksReport.h"
#include "io/model/ModelConfig.h"
#include "io/model/ModelPresets.h"
#include "io/model/ModelReport.h"
#include "io/puzzle/Puzzle.h"
#include "io/run/Paring.h"
#include "io/run/RunReport.h"
#include "io/run/StoredRun.h"
#include "scenes/SceneJson.h"
#include "scenes/WorkspaceFile.h"
#include "scenes/cluster/ClusterState.h"
#include "scenes/decide/DecideState.h"
#include "scenes/learn/LearnState.h"
#include "scenes/learn/LessonFile.h"
#include "scenes/plan/PlanState.h"
#include "scenes/simulate/SimulateState.h"
#include "scenes/tensor/TensorState.h"
#include "support/Classroom.h"
#include "text/InputError.h"
#include "text/puzzle/AttemptText.h"

using namespace shardwise;

namespace {

void require(bool holds)
{
    if (!holds)
        std::abort();
}

void readAsCluster(const QString& text)
{
    const Read<io::ClusterInputs> inputs = io::readClusterInputs(text, {});
    if (!inputs) {
        require(!text::describe(inputs.error()).isEmpty());
        return;
    }
    const Cluster* cluster = &inputs->cluster;
    const GpuType gpu = io::listedGpuType(*cluster).value_or(io::gpuCatalogue().front());
    const Interconnect wires = interconnectOf(*cluster, gpu);
    require(wires.fastGroup > 0 && wires.gpusPerNode > 0 && wires.linkBandwidth > 0
            && wires.nodeNetworkBandwidth > 0);
    require(!io::toJson(*cluster, gpu).isEmpty());
    require(io::listedGpuNote(*cluster, gpu).size() < 1000);
}

void readAsConfig(const QString& text)
{
    if (const Read<QJsonObject> config = io::readJsonObject(text, "config")) {
        const Read<Model> model = io::readModelConfig(*config, "config");
        require(model ? model->parameters > 0 && !io::toJson(*model).isEmpty()
                      : !text::describe(model.error()).isEmpty());
        const Read<io::Puzzle> puzzle = io::readPuzzle(*config, "puzzle");
        require(puzzle ? !faultOf(puzzle->rules.setup) : !text::describe(puzzle.error()).isEmpty());
        const io::JsonFields fields(*config, "gpu");
        const GpuType gpu = io::readGpuObject(fields, "gpu");
        require(fields.error() ? !text::describe(*fields.error()).isEmpty()
                               : gpu.memory > 0 && gpu.peakFlops > 0);
    }
}

ScreenFormats screens()
{
    return {decideFormat(), tensorFormat(), simulateFormat(), clusterFormat(), planFormat(), learnFormat()};
}

/// What opens also saves, and opens again as the same.
void readAsWorkspace(const QString& text)
{
    const Read<WorkspaceFile> workspace = parseWorkspace(text, "workspace", screens());
    if (!workspace) {
        require(!text::describe(workspace.error()).isEmpty());
        return;
    }
    const QByteArray saved = bytesOf(*workspace, screens());
    const Read<WorkspaceFile> again = parseWorkspace(QString::fromUtf8(saved), "workspace", screens());
    require(again && bytesOf(*again, screens()) == saved);
}

void readAsLesson(const QString& text)
{
    const Read<Lesson> lesson = parseLesson(text, "lesson", screens());
    require(lesson ? !lesson->steps.isEmpty() : !text::describe(lesson.error()).isEmpty());
}

/// The first character picks the puzzle.
void readAsProgram(const QString& text)
{
    static const QList<io::Puzzle> puzzles = io::builtInPuzzles();
    const io::Puzzle& puzzle = puzzles[text.isEmpty() ? 0 : text.front().unicode() % puzzles.size()];
    const io::ParsedProgram parsed = io::parseProgram(text.mid(1), puzzle.rules);
    require(!parsed.error || !text::describe(*parsed.error).isEmpty());
    require(!text::attemptVerdict(judge(parsed.program, puzzle.rules.setup, puzzle.goals)).isEmpty());
    require(!io::stepCode(parsed.program, puzzle.rules.setup).script.isEmpty());
}

/// The students' copy of what opens also opens, and a hand-in for it can be read and marked.
void readAsAssignment(const QString& text)
{
    const Read<io::Assignment> assignment =
        io::readAssignment(io::readJsonObject(text, {}).value_or(QJsonObject()), {});
    if (!assignment) {
        require(!text::describe(assignment.error()).isEmpty());
        return;
    }
    const Read<io::Assignment> copy = io::readAssignment(io::studentsCopy(*assignment), {});
    require(copy && copy->key() == assignment->key() && !io::formPage(*copy, "A").isEmpty());
    const QByteArray page =
        io::handInPage(*copy, {copy->id, copy->title, "A", QDateTime::fromSecsSinceEpoch(0)});
    require(io::markHandIns(*assignment, {{"file", io::parseHandIn(page, {})}}).students.size() == 1);
}

void readAsHandIn(const QString& text)
{
    static const io::Assignment homework = test::homework();
    const io::Gradebook book = io::markHandIns(homework, {{"file", io::parseHandIn(text, "file")}});
    require(book.students.size() + book.notCounted.size() == 1
            && io::toCsv(book).count('\n') == book.students.size());
    for (const io::StudentMarks& student : book.students)
        require(!io::feedbackPage(homework, student).contains("<script"));
}

void readAsCorrections(const QString& text)
{
    const Read<io::Corrections> corrections = io::parseCorrections(text, "file");
    require(corrections || !text::describe(corrections.error()).isEmpty());
}

/// A form feed parts the files of a run.
void readAsRun(const QString& text)
{
    static const io::Told told{.model = io::findPreset("Llama 3 8B"), .gpu = io::gpuCatalogue().front()};
    QList<io::NamedText> texts;
    for (const QString& part : text.split('\f').mid(0, 4))
        texts << io::NamedText{QString::number(texts.size()), part};
    const Read<io::RunFiles> files = io::readRunTexts(texts);
    if (files && io::readRun(*files).tool->serves) {
        const Read<io::ServerCheck> server = io::checkServer(io::pared(*files), told);
        require(server ? !io::toJson(*server).isEmpty() : !text::describe(server.error()).isEmpty());
        return;
    }
    const Read<io::RunCheck> check = files ? io::checkRun(*files, told) : std::unexpected(files.error());
    require(check ? !io::toJson(*check).isEmpty() : !text::describe(check.error()).isEmpty());
    if (!check)
        return;
    // What a workspace keeps of a run has to give the same answer.
    io::JsonFields stored(io::toJson(io::pared(*files)), "run");
    const Read<io::RunCheck> again = io::checkRun(io::readStoredRun(stored), told);
    require(!stored.error() && again && io::toJson(*again) == io::toJson(*check));
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QString text = io::decodeText(QByteArray(data, static_cast<qsizetype>(size)));
    readAsCluster(text);
    readAsConfig(text);
    readAsWorkspace(text);
    readAsLesson(text);
    readAsProgram(text);
    readAsAssignment(text);
    readAsHandIn(text);
    readAsCorrections(text);
    readAsRun(text);
    return 0;
}
