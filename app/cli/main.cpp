#include "cli/Command.h"

int main(int argc, char* argv[])
{
    return shardwise::cli::runProgram(argc, argv);
}
