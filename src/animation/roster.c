#include "animation/roster.h"

#include "base/memory.h"

void kish_finish_roster(kish_engine* engine, void* roster) {
    kish_free(engine, (void*)((Roster*)roster)->members.items);
}

Roster* kish_find_roster(kish_engine* engine, const ListenerType* type) {
    const Core* core = kish_core(engine);
    for (uint32_t i = 0; i < core->listeners.count; i++) {
        Listener* listener = kish_find(engine, &kish_listener_type, core->listeners.items[i]);
        if (listener && listener->type == type && listener->object.claimed) return (Roster*)listener;
    }
    return NULL;
}

bool kish_join_roster(kish_engine* engine, const ListenerType* type, Membership* membership, void* member) {
    Roster* roster = kish_find_roster(engine, type);
    if (!roster) roster = kish_create_listener(engine, type, sizeof *roster, 0);
    if (!roster) return false;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    Membership** place = KISH_PUSH(engine, roster->members);
    if (!place) {
        if (!roster->members.count) kish_disown(engine, roster);
        return false;
    }
    *membership = (Membership){kish_retain(roster), member, roster->members.count - 1};
    *place = membership;
    return true;
}

void kish_leave_roster(kish_engine* engine, Membership* membership) {
    Roster* roster = membership->roster;
    if (!roster) return;
    Membership* last = roster->members.items[--roster->members.count];
    roster->members.items[membership->place] = last;
    last->place = membership->place;
    if (!roster->members.count) kish_disown(engine, roster);
    kish_release(engine, roster);
}
