#pragma once

namespace othismos {

// How a frame is to be sent. Frames keep their order, whatever their paces.
enum class Pace {
  now,
  batched,  // It may wait a little, to share a write with the next.
  bulk,     // It was asked for, so it doesn't count against a reader who is slow.
};

}  // namespace othismos
