// The messages between shards and nodes, as othismos::cluster::Name.
#pragma once

#include "othismos/cluster/v1/cluster.pb.h"
#include "proto/wire.h"

namespace othismos::cluster {

using namespace v1;

}  // namespace othismos::cluster
