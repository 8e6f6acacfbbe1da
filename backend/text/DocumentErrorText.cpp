#include "text/DocumentErrorText.h"

#include "text/ErrorText.h"
#include "text/Format.h"
#include "text/Tr.h"

namespace shardwise::text {
namespace {

QString cause(fault::OtherFormat fault)
{
    return fault.lessonWanted ? Tr::tr("this is not a lesson, which has \"format\": \"shardwise-lesson\".")
                              : Tr::tr("this is not a Shardwise workspace.");
}

QString cause(fault::NewerVersion fault)
{
    return Tr::tr(
               "it has format version %1, and this Shardwise reads up to %2. Open it with a newer Shardwise.")
        .arg(number(fault.found), number(fault.known));
}

QString cause(const fault::BadEntry& fault)
{
    using enum fault::BadEntry::Wanted;
    const QString sentence = fault.wanted == Present ? Tr::tr("\"%1\" is missing or empty.")
                             : fault.wanted == Text  ? Tr::tr("\"%1\" must be text, in double quotes.")
                             : fault.wanted == List  ? Tr::tr("\"%1\" must be a list, in square brackets.")
                                                     : Tr::tr("\"%1\" must be an object, in curly braces.");
    return sentence.arg(excerpt(fault.key));
}

QString cause(const fault::TooLong& fault)
{
    return (fault.list ? Tr::tr("\"%1\" may have at most %2 entries.")
                       : Tr::tr("\"%1\" may have at most %2 characters."))
        .arg(excerpt(fault.key), number(fault.most));
}

QString cause(const fault::UnknownKey& fault)
{
    QStringList known;
    for (const std::string& key : fault.known)
        known << QString::fromStdString(key);
    return Tr::tr("\"%1\" is not a key here. The keys are %2.").arg(excerpt(fault.key), listOf(known));
}

QString cause(const fault::UnknownFact& fault)
{
    return Tr::tr("there is no fact called \"%1\". The manual's page on writing lessons lists them.")
        .arg(excerpt(fault.name));
}

QString cause(const fault::FactUnavailable& fault)
{
    return Tr::tr("the fact \"%1\" has no value here. Check that the model fits, and that a cluster is set "
                  "if it is about one.")
        .arg(excerpt(fault.name));
}

QString cause(const fault::FactNeedsOptions& fault)
{
    return Tr::tr("the answer \"%1\" is not a number, so the question needs \"options\".")
        .arg(excerpt(fault.name));
}

QString cause(const fault::NoSingleRightOption& fault)
{
    return Tr::tr("exactly one option must be the answer, \"%1\", but %2 are.")
        .arg(excerpt(fault.answer), number(fault.matches));
}

QString cause(const fault::Unwritable& fault)
{
    return Tr::tr("it cannot be written (%1).").arg(QString::fromStdString(fault.reason));
}

} // namespace

QString causeOf(const fault::Document& fault)
{
    return std::visit([](const auto& each) { return cause(each); }, fault);
}

} // namespace shardwise::text
