#include "core/cost/Job.h"

#include "core/cost/FrameworkProfile.h"

#include <algorithm>

namespace shardwise {

int Job::exampleLength() const
{
    // The frameworks for pre-training join all text into full sequences, and attend across the joins.
    const bool keepsExamples = !framework || profileOf(framework).runsOnTrl;
    return keepsExamples ? std::min(sequenceLength, technique.typicalLength.value_or(sequenceLength))
                         : sequenceLength;
}

int Job::paddedLength(int microBatch) const
{
    if (technique.packs || exampleLength() == sequenceLength)
        return sequenceLength;
    // The longest of n lengths that are spread evenly from 0 to twice the typical one.
    const double count = 1.0 * microBatch * technique.sequencesPerExample();
    return static_cast<int>(std::min<double>(sequenceLength, 2 * count * exampleLength() / (count + 1)));
}

double Job::tokens() const
{
    return 1.0 * (technique.packs ? sequenceLength : exampleLength()) * technique.sequencesPerExample()
           * globalBatch;
}

} // namespace shardwise
