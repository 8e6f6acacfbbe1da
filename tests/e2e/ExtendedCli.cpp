// shardwise-cli with one more framework and one more topic.

#include "cli/Command.h"
#include "support/DummyFramework.h"
#include "support/DummyTopic.h"

using namespace shardwise;

int main(int argc, char* argv[])
{
    io::registerFramework(test::dummyTargets());
    io::registerTopic(std::make_unique<test::RelayTopic>());
    return cli::runProgram(argc, argv);
}
