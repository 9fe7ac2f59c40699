// A file's animations, as tracks.
#pragma once

#include "animation/clip.h"
#include "load/babylon/babylon.h"

// Those of one node. Several of its animations may be parts of one property, such as "rotation.x" and "rotation.y".
typedef struct NodeTracks {
    Track tracks[3]; // by property; one that has no keys is unused
    float frame_rate;
    bool any;
} NodeTracks;

// `rest` is the node's object, or NULL. What animates no transform is passed over.
NodeTracks kish_babylon_read_tracks(Load* load, KeyStore* store, const Json* rest, const Json* const* animations,
                                    uint32_t count);
