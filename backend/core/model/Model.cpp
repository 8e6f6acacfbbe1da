#include "core/model/Model.h"

#include "core/model/Parameters.h"
#include "core/model/TypicalShape.h"

#include <utility>

namespace shardwise {

Model modelOfSize(double parameters)
{
    return {.origin = Model::Origin::Size,
            .parameters = parameters,
            .activeParameters = parameters,
            .shape = typicalShape(parameters)};
}

Model modelOfShape(ModelShape shape, Model::Origin origin)
{
    return {.origin = origin,
            .parameters = totalParameters(shape),
            .activeParameters = activeParameters(shape),
            .shape = std::move(shape)};
}

} // namespace shardwise
