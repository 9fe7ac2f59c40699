// All of an engine's things of one kind, as a listener that works through them. It lasts while it has members.
#pragma once

#include "base/listener.h"

// A field of each member. A zeroed one is in no roster.
typedef struct Membership {
    struct Roster* roster;
    void* member;
    uint32_t place;
} Membership;

typedef struct Roster {
    Listener listener;
    ARRAY(Membership*) members;
} Roster;

// The `finish` of a roster's type.
void kish_finish_roster(kish_engine* engine, void* roster);

bool kish_join_roster(kish_engine* engine, const ListenerType* type, Membership* membership, void* member);
// The last member takes its place.
void kish_leave_roster(kish_engine* engine, Membership* membership);
// For rosters that outlast their members. Moving to NULL cannot fail; a failure changes nothing.
bool kish_move_to_roster(kish_engine* engine, Roster* roster, Membership* membership, void* member);

static inline void* kish_member_at(const Roster* roster, uint32_t place) {
    return roster->members.items[place]->member;
}

// How many members make a range for kish_parallel_for, if all together have this many tracks or joints to work on.
static inline uint32_t kish_grain_for(const Roster* roster, uint64_t work) {
    enum { WORK_A_RANGE = 4096 }; // less takes less time than waking a thread does
    return (uint32_t)(roster->members.count / (work / WORK_A_RANGE + 1) + 1);
}
