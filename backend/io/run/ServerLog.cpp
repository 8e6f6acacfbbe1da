#include "io/run/ServerLog.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

struct ServerPhrase {
    QString words;
    QString key;
    QString value; ///< Empty if it is the number after the words.
};

const QList<ServerPhrase>& serverPhrases()
{
    const QString error = u"log.server_error"_s;
    static const QList<ServerPhrase> phrases{
        {u"Model loading took "_s, u"log.weights_gib"_s},
        {u"Loading model weights took "_s, u"log.weights_gib"_s},
        {u"Available KV cache memory: "_s, u"log.kv_gib"_s},
        {u"available KV cache memory ("_s, u"log.kv_gib"_s},
        {u"KV cache size: "_s, u"log.kv_tokens"_s},
        {u"Maximum concurrency for "_s, u"max_model_len"_s},
        {u"max seq len ("_s, u"max_model_len"_s},
        {u"estimated maximum model length is "_s, u"log.longest_len"_s},
        {u"can be stored in KV cache ("_s, u"log.longest_len"_s},
        {u"No available memory for the cache blocks"_s, error, u"no-cache"_s},
        {u"To serve at least one request"_s, error, u"context"_s},
        {u"can be stored in KV cache"_s, error, u"context"_s},
        {u"must be divisible by tensor parallel size"_s, error, u"heads"_s},
        {u"is less than desired GPU memory utilization"_s, error, u"other-process"_s},
        {u"when warming up sampler"_s, error, u"warm-up"_s},
        {u"exceeds available Mamba cache"_s, error, u"states"_s},
        {u"is greater than the derived max_model_len"_s, error, u"too-long"_s}};
    return phrases;
}

} // namespace

QList<std::pair<QString, QString>> serverKeysIn(QStringView line)
{
    // Nearly all lines of a long log have none of these.
    static const QRegularExpression telling(
        u"ache|took |oncurrency|divisible by|utilization|sampler|max_model_len|non-default args|with config: "_s);
    QList<std::pair<QString, QString>> keys;
    const QString text = line.toString();
    if (!text.contains(telling))
        return keys;
    static const QRegularExpression number(uR"(^-?\d[\d,]*(\.\d+)?)"_s);
    for (const auto& [words, key, value] : serverPhrases()) {
        const qsizetype place = text.indexOf(words);
        const QString found = place < 0 || !value.isEmpty()
                                  ? value
                                  : number.match(text.sliced(place + words.size())).captured().remove(u',');
        if (place >= 0 && !found.isEmpty())
            keys.emplace_back(key, found);
    }
    if (text.contains(u"non-default args: {") || text.contains(u"with config: model=")) {
        static const QRegularExpression argument(
            uR"([{ ]'?(model|max_model_len|max_seq_len|max_num_seqs|max_num_batched_tokens|(?:tensor|pipeline|data)_parallel_size)"
            uR"(|enable_expert_parallel|gpu_memory_utilization|kv_cache_dtype|quantization)(?:': |=)'?([^',} ]+))"_s);
        for (const QRegularExpressionMatch& match : argument.globalMatch(text))
            keys.emplace_back(match.captured(1).replace(u"max_seq_len"_s, u"max_model_len"_s),
                              match.captured(2));
        if (text.contains(u"non-default"))
            keys.emplace_back(u"log.all_arguments"_s, u"true"_s);
    }
    if (!keys.isEmpty())
        keys.emplace_back(u"log.server"_s, u"true"_s);
    return keys;
}

} // namespace shardwise::io
