#pragma once

#include <string>
#include <variant>
#include <vector>

/// What can be wrong with a workspace or a lesson.
namespace shardwise::fault {

struct OtherFormat {
    bool lessonWanted = false;
};
struct NewerVersion {
    int found = 0;
    int known = 0;
};
struct BadEntry {
    enum class Wanted { Present, Text, List, Object };

    std::string key;
    Wanted wanted = Wanted::Present;
};
struct TooLong {
    std::string key;
    int most = 0;
    bool list = false;
};
struct UnknownKey {
    std::string key;
    std::vector<std::string> known;
};
struct UnknownFact {
    std::string name;
};
/// Such as the TP degree of a model that does not fit.
struct FactUnavailable {
    std::string name;
};
struct FactNeedsOptions {
    std::string name;
};
struct NoSingleRightOption {
    std::string answer;
    int matches = 0;
};
struct Unwritable {
    std::string reason;
};

using Document = std::variant<OtherFormat, NewerVersion, BadEntry, TooLong, UnknownKey, UnknownFact,
                              FactUnavailable, FactNeedsOptions, NoSingleRightOption, Unwritable>;

} // namespace shardwise::fault
