#include "animation/roster.h"

#include "base/memory.h"

void kish_finish_roster(kish_engine* engine, void* roster) {
    kish_free(engine, (void*)((Roster*)roster)->members.items);
}

bool kish_move_to_roster(kish_engine* engine, Roster* roster, Membership* membership, void* member) {
    Roster* old = membership->roster;
    if (old == roster) return true;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    Membership** place = roster ? KISH_PUSH(engine, roster->members) : NULL;
    if (roster && !place) return false;
    if (old) {
        Membership* last = old->members.items[--old->members.count];
        old->members.items[membership->place] = last;
        last->place = membership->place;
        kish_release(engine, old);
    }
    *membership = (Membership){kish_retain(roster), member, roster ? roster->members.count - 1 : 0};
    if (place) *place = membership;
    return true;
}

bool kish_join_roster(kish_engine* engine, const ListenerType* type, Membership* membership, void* member) {
    Roster* roster = kish_find_listener(engine, type);
    if (!roster) roster = kish_create_listener(engine, type, sizeof *roster, 0);
    if (!roster) return false;
    if (kish_move_to_roster(engine, roster, membership, member)) return true;
    if (!roster->members.count) kish_disown(engine, roster);
    return false;
}

void kish_leave_roster(kish_engine* engine, Membership* membership) {
    if (membership->roster && membership->roster->members.count == 1) kish_disown(engine, membership->roster);
    kish_move_to_roster(engine, NULL, membership, NULL);
}
