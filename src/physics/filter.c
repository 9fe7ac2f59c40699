// What meets what.
#include "physics/physics.h"

static bool filters_meet(kish_physics_filter a, kish_physics_filter b) {
    return a.membership & b.collides_with && b.membership & a.collides_with;
}

static bool holds(const Constraint* constraint, int side, PartPlace place) {
    return constraint->bodies[side] == place.body && constraint->instances[side] == place.instance;
}

bool kish_can_collide(void* user, JoltBody a, JoltBody b) {
    PartPlace one = kish_live_place(user, a), other = kish_live_place(user, b);
    if (!filters_meet(one.body->def.filter, other.body->def.filter)) return false;
    const Body* less_held = one.body->constraints.count < other.body->constraints.count ? one.body : other.body;
    for (uint32_t i = 0; i < less_held->constraints.count; i++) {
        const Constraint* each = less_held->constraints.items[i];
        bool joins = (holds(each, 0, one) && holds(each, 1, other)) || (holds(each, 1, one) && holds(each, 0, other));
        if (joins && each->is_enabled && !each->def.collides) return false;
    }
    return true;
}

bool kish_can_hit(void* user, JoltBody id) {
    const kish_physics_query_def* query = &((const World*)user)->query;
    PartPlace place = kish_live_place(user, id);
    bool is_ignored = query->ignored.id == kish_id_of(place.body) &&
                      (query->ignored.instance < 0 || (uint32_t)query->ignored.instance == place.instance);
    return !is_ignored && (query->hits_triggers || !place.body->def.is_trigger) &&
           filters_meet(query->filter, place.body->def.filter);
}
