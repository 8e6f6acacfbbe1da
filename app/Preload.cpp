#include "Preload.h"

#include "Waiting.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QLibrary>
#include <QQmlComponent>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

/// The sizes and weights that Theme.qml is likely to ask for, the commonest first. A wrong guess is harmless.
constexpr auto likelyFonts = std::to_array<std::pair<int, QFont::Weight>>({{13, QFont::Normal},
                                                                           {13, QFont::Medium},
                                                                           {13, QFont::DemiBold},
                                                                           {12, QFont::Normal},
                                                                           {15, QFont::DemiBold},
                                                                           {14, QFont::Normal},
                                                                           {14, QFont::DemiBold},
                                                                           {11, QFont::DemiBold},
                                                                           {11, QFont::Medium},
                                                                           {18, QFont::DemiBold},
                                                                           {21, QFont::DemiBold},
                                                                           {28, QFont::DemiBold},
                                                                           {17, QFont::Normal}});

} // namespace

void loadLibraries()
{
    if (const QFunctionPointer readFontConfig = QLibrary::resolve("fontconfig"_L1, 1, "FcInit"))
        reinterpret_cast<int (*)()>(readFontConfig)();
    for (const auto name :
         {"Qt6QuickTemplates2"_L1, "Qt6QuickLayouts"_L1, "Qt6QuickShapes"_L1, "Qt6QmlWorkerScript"_L1})
        QLibrary(name, QT_VERSION_MAJOR).load();
}

void openFontsWhileLoading(const QQmlComponent& component)
{
    for (const auto& [size, weight] : likelyFonts) {
        // The loader waits for this thread whenever it has imported a plugin.
        QCoreApplication::sendPostedEvents();
        if (!component.isLoading())
            return;
        QFont font(u"Inter"_s, -1, weight);
        font.setPixelSize(size);
        font.setHintingPreference(QFont::PreferNoHinting);
        QFontMetrics(font).horizontalAdvance(u"abcdefghiklmnopqrstuvwxyz 0123456789 ABDGPRSTU.,"_s);
    }
    waitWhile([&component] { return component.isLoading(); });
}

} // namespace shardwise
