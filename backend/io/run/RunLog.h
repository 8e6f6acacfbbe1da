#pragma once

#include "io/run/Keys.h"

#include <optional>

namespace shardwise::io {

inline constexpr Bytes largestLog = gibibyte;

/// PyTorch's account of a failed allocation.
struct OutOfMemory {
    /// Where the traceback before it was.
    enum class Place { Unknown, Loss, Optimizer, Backward };

    Bytes tried = 0;
    Bytes capacity = 0;
    Bytes allocated = 0;
    Bytes unallocated = 0; ///< Reserved by PyTorch, but not in use.
    Bytes ofOthers = 0;    ///< Held by other processes.
    Place place = Place::Unknown;
    QString file;
    int line = 0;

    bool operator==(const OutOfMemory&) const = default;
};

/// The figures of a log. None of its other text is kept.
struct RunLog {
    /// Megatron-LM's arguments under their own names, and what other tools print after "log.".
    Keys keys;
    std::optional<OutOfMemory> failure; ///< The first.

    [[nodiscard]] bool isEmpty() const { return keys.isEmpty() && !failure; }
};

/// Reads a log piece by piece, so that its size does not matter.
class LogReader {
public:
    explicit LogReader(QString file) : m_file(std::move(file)) {}

    void add(QStringView piece);
    [[nodiscard]] RunLog finish();

private:
    struct Series {
        std::vector<double> values;
        int line = 0;
    };

    void readLine(QStringView line);
    void readFailure(QStringView line);
    void readSettings(QStringView line);
    void readSteps(QStringView line);
    void readTorchtitanStep(QStringView line);
    void state(const QString& key, const QString& value);
    void note(Series& series, std::optional<double> value) const;

    QString m_file;
    RunLog m_log;
    QString m_open; ///< The start of a line that the last piece cut.
    int m_line = 1;
    bool m_inArguments = false;
    QString m_message; ///< Of the failure, which may be wrapped over lines.
    OutOfMemory m_failure;
    int m_placeLine = 0;
    Series m_steps;
    Series m_rates;
    Series m_peaks;
    std::optional<std::pair<double, double>> m_lastStamp; ///< A step's number and its time of day.
    double m_totalSteps = 0;
};

} // namespace shardwise::io
