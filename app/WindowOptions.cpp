#include "WindowOptions.h"

#include "cli/Arguments.h"
#include "io/TypedText.h"
#include "io/cluster/GpuNames.h"
#include "io/homework/Assignment.h"
#include "scenes/SceneJson.h"
#include "scenes/learn/LessonFile.h"
#include "scenes/simulate/SimulateState.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Tr.h"
#include "viewmodels/ScreenList.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QImageReader>
#include <QRegularExpression>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr QSize roomForFrame{8, 40};
constexpr QSize usualSize(1280, 800);
constexpr Range allowedSide{.least = 400, .most = 8192};

/// Reads options one after another, and keeps the first complaint.
class OptionReader {
public:
    explicit OptionReader(const QCommandLineParser& parser) : m_parser(parser) {}

    [[nodiscard]] QString complaint() const { return m_complaint; }

    template <typename Value>
    Value take(const Read<Value>& read)
    {
        if (!read)
            complain(text::describe(read.error()));
        return read.value_or(Value{});
    }

    /// The index of the option's value among `names`.
    qsizetype oneOf(const QCommandLineOption& option, const QStringList& names)
    {
        const qsizetype index = names.indexOf(m_parser.value(option).toLower());
        if (index < 0)
            refuse(option, names.join(Tr::tr(" or ")));
        return std::max<qsizetype>(index, 0);
    }

    QSize size(const QCommandLineOption& option)
    {
        const QStringList sides = m_parser.value(option).split(QRegularExpression(u"[xX×]"_s));
        if (sides.size() != 2) {
            refuse(option, Tr::tr("a width and a height, such as 1280x800"));
            return {};
        }
        return {take(io::readCount(sides[0], allowedSide, cli::flagOf(option))),
                take(io::readCount(sides[1], allowedSide, cli::flagOf(option)))};
    }

    /// A picture replaces only a picture. Any other file was more likely meant to be opened.
    QString picture(const QCommandLineOption& option)
    {
        const QString path = m_parser.value(option);
        if (const QFileInfo there(path);
            there.isFile() && there.size() > 0 && QImageReader::imageFormat(path) != "png")
            complain(Tr::tr("%1: \"%2\" is not a PNG picture, and is left as it is. Name the picture to "
                            "save, such as %1 picture.png.")
                         .arg(cli::flagOf(option), text::excerpt(path, 300)));
        return path;
    }

    QString slidesFile(const QCommandLineOption& option)
    {
        const QString path = m_parser.value(option);
        if (m_parser.isSet(option)
            && !QStringList{u"pdf"_s, u"html"_s}.contains(QFileInfo(path).suffix().toLower()))
            refuse(option, Tr::tr("a file that ends in .pdf or .html"));
        return path;
    }

private:
    void refuse(const QCommandLineOption& option, const QString& wanted)
    {
        complain(Tr::tr("%1: give %2, not \"%3\".")
                     .arg(cli::flagOf(option), wanted, text::excerpt(m_parser.value(option))));
    }

    void complain(const QString& cause)
    {
        if (m_complaint.isEmpty())
            m_complaint = cause;
    }

    const QCommandLineParser& m_parser;
    QString m_complaint;
};

/// A workspace, a lesson or an assignment, by what the file says that it is.
void readOperand(const QString& path, const ScreenFormats& screens, OptionReader& reader,
                 WindowOptions& options)
{
    const auto isOtherFormat = [](const auto& read) {
        return !read && read.error().kind == InputError::Kind::OtherFormat;
    };
    const Read<WorkspaceFile> workspace = readWorkspace(path, screens);
    if (!workspace && io::isAssignmentFile(path)) {
        reader.take(io::readAssignmentFile(path));
        options.assignmentPath = path;
        return;
    }
    if (isOtherFormat(workspace)) {
        if (const Read<Lesson> lesson = readLesson(path, screens); !isOtherFormat(lesson)) {
            reader.take(lesson);
            options.lessonPath = path;
            return;
        }
    }
    options.workspace = reader.take(workspace);
    if (workspace)
        options.origin = Origin::of(path);
}

/// `scene`, changed by the options that are set.
Scene withOptions(Scene scene, const QCommandLineParser& parser, OptionReader& reader)
{
    ScenarioState& state = scene.scenario;
    if (parser.isSet(cli::clusterOption())) {
        state.inputs = reader.take(io::openClusterFiles(parser.values(cli::clusterOption())));
        state.typed = {};
        state.gpus = state.inputs.cluster.gpusShown().value_or(state.gpus);
        if (const auto listed = io::listedGpuType(state.inputs.cluster))
            state.gpu = {QString::fromStdString(listed->name), listed};
    }
    if (const QCommandLineOption model = cli::modelOption(); parser.isSet(model))
        state.model = {parser.value(model), reader.take(cli::readModel(parser, parser.value(model)))};
    if (const QCommandLineOption gpus = cli::gpuCountOption(); parser.isSet(gpus))
        state.gpus = reader.take(io::readCount(parser.value(gpus), allowedGpuCount, cli::flagOf(gpus)));
    if (parser.isSet(cli::gpuTypeOption())) {
        const GpuType gpu = reader.take(io::findGpuOrFile(parser.value(cli::gpuTypeOption())));
        state.gpu = {QString::fromStdString(gpu.name), gpu};
    }
    return scene;
}

} // namespace

std::expected<WindowOptions, int> readWindowOptions(const QStringList& arguments)
{
    const ScreenFormats screens = formatsOf(builtInScreens());
    const QCommandLineOption screen(
        u"screen"_s, Tr::tr("The screen to open: one of %1.").arg(text::listOf(keysOf(screens))), u"NAME"_s);
    const QCommandLineOption topic(
        u"topic"_s, Tr::tr("The topic to open on Simulate: one of %1.").arg(text::listOf(io::topicKeys())),
        u"NAME"_s);
    const QCommandLineOption present(u"present"_s, Tr::tr("Start presenting, from the first slide."));
    const QCommandLineOption lecture(u"lecture"_s, Tr::tr("Open the lecture that ships with Shardwise."));
    const QCommandLineOption exportSlides(
        u"export-slides"_s, Tr::tr("Save the slides of the workspace, the lesson or the lecture, and exit."),
        u"FILE.pdf|FILE.html"_s);
    const QCommandLineOption notes(u"notes"_s, Tr::tr("Put the notes into the exported slides."));
    const QCommandLineOption evaluate(u"evaluate"_s,
                                      Tr::tr("Start the screen's questions, pass or search at once."));
    const QStringList themeNames = Preferences::themeKeys().sliced(Preferences::Light);
    const QCommandLineOption theme(u"theme"_s, Tr::tr("One of %1.").arg(text::listOf(themeNames)), u"NAME"_s);
    const QCommandLineOption reduceMotion(u"reduce-motion"_s, Tr::tr("Show no animation."));
    const QCommandLineOption textScale(u"text-scale"_s, Tr::tr("The size of text, from 1 to 2."),
                                       u"FACTOR"_s);
    const QCommandLineOption size(u"size"_s, Tr::tr("The window's size in pixels."), u"WxH"_s);
    const QCommandLineOption screenshot(
        u"screenshot"_s, Tr::tr("Save a picture once nothing moves, and exit."), u"FILE.png"_s);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Learn, teach and plan how a large model is split across GPUs."));
    parser.addOptions({screen, topic, cli::modelOption(), cli::downloadOption(), cli::gpuCountOption(),
                       cli::gpuTypeOption(), cli::clusterOption(), evaluate, present, lecture, exportSlides,
                       notes, theme, reduceMotion, textScale, size, screenshot});
    if (const auto exitCode =
            cli::parse(parser, arguments, u"shardwise [WORKSPACE|LESSON|ASSIGNMENT] [options]"_s,
                       u"shardwise --model llama-3-70b --gpus 256 --gpu H100-80GB --evaluate"_s))
        return std::unexpected(*exitCode);
    const QStringList operands = parser.positionalArguments();
    if (parser.isSet(lecture) && !operands.isEmpty())
        return std::unexpected(cli::complain(Tr::tr("Give either --lecture or a file.")));
    if (operands.size() > 1
        || (!operands.isEmpty() && !operands[0].endsWith(u".shardwise", Qt::CaseInsensitive)
            && !QFileInfo(operands[0]).isFile()))
        return std::unexpected(cli::complain(
            Tr::tr("\"%1\" is not an option, or the one workspace or lesson. A model follows --model.")
                .arg(text::excerpt(operands.last(), 200))));

    OptionReader reader(parser);
    WindowOptions options{.workspace = {usualScene()},
                          .evaluate = parser.isSet(evaluate),
                          .present = parser.isSet(present),
                          .lecture = parser.isSet(lecture),
                          .slidesPath = reader.slidesFile(exportSlides),
                          .withNotes = parser.isSet(notes),
                          .size = parser.isSet(size) ? reader.size(size) : usualSize,
                          .screenshot = reader.picture(screenshot)};
    if (!operands.isEmpty())
        readOperand(operands[0], screens, reader, options);
    Scene& scene = options.workspace.scene;
    scene = withOptions(scene, parser, reader);
    options.setsInputs = std::ranges::any_of(
        QList{topic, cli::modelOption(), cli::gpuCountOption(), cli::gpuTypeOption(), cli::clusterOption()},
        [&parser](const QCommandLineOption& option) { return parser.isSet(option); });
    if (parser.isSet(topic)) {
        auto state = scene.states.of<SimulateState>();
        state.experiments.topic = static_cast<int>(reader.oneOf(topic, io::topicKeys()));
        scene.states.set(state);
        scene.screen = simulateFormat().key;
        scene.step = 0;
    }
    if (parser.isSet(screen)) {
        scene.screen = options.screen = screens[reader.oneOf(screen, keysOf(screens))].key;
        scene.step = 0;
    }
    // A picture should not depend on the size of the screen, which offscreen is small.
    if (const QScreen* display = QGuiApplication::primaryScreen();
        display != nullptr && options.screenshot.isEmpty() && !parser.isSet(size))
        options.size = usualSize.boundedTo(display->availableSize() - roomForFrame);
    if (parser.isSet(theme)) {
        options.preferences.theme =
            static_cast<Preferences::Scheme>(Preferences::Light + reader.oneOf(theme, themeNames));
    }
    if (parser.isSet(textScale)) {
        options.preferences.textScale = reader.take(
            io::readNumber(parser.value(textScale), Preferences::allowedTextScale, cli::flagOf(textScale)));
    }
    if (options.isErrand() || options.lecture || !operands.isEmpty())
        options.preferences.welcome = false;
    options.preferences.language = cli::givenLanguage();
    if (parser.isSet(reduceMotion))
        options.preferences.motion = Preferences::Reduced;

    if (!reader.complaint().isEmpty())
        return std::unexpected(cli::complain(reader.complaint()));
    return options;
}

} // namespace shardwise
