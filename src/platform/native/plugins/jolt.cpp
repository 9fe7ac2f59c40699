// platform/jolt.h on the Jolt library. It is one file because Jolt's headers are slow to compile.
#include "platform/jolt.h"

#include <Jolt/Jolt.h> // before its other headers

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/EstimateCollisionResponse.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/SixDOFConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>
#include <cstdio>
#include <optional>

using namespace JPH;

namespace {

enum : ObjectLayer { STILL, MOVING, LAYER_COUNT };
constexpr uint32_t BODIES_WORTH_THREADS = 128;

Vec3 in(kish_vec3 v) {
    return {v.x, v.y, v.z};
}

Quat in(kish_quat q) {
    return {q.x, q.y, q.z, q.w};
}

Shape* in(JoltShape* shape) {
    return reinterpret_cast<Shape*>(shape);
}

CharacterVirtual* in(JoltCharacter* character) {
    return reinterpret_cast<CharacterVirtual*>(character);
}

kish_vec3 out(Vec3Arg v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}

JoltBody out(const BodyID& id) {
    return id.GetIndexAndSequenceNumber();
}

Pose pose_of(const Body& body) {
    Quat q = body.GetRotation();
    return {out(body.GetPosition()), {q.GetX(), q.GetY(), q.GetZ(), q.GetW()}};
}

struct Layers {
    ObjectLayerPairFilterTable pairs{LAYER_COUNT};
    BroadPhaseLayerInterfaceTable trees{LAYER_COUNT, LAYER_COUNT};

    Layers() {
        for (ObjectLayer layer : {STILL, MOVING}) {
            pairs.EnableCollision(layer, MOVING);
            trees.MapObjectToBroadPhaseLayer(layer, BroadPhaseLayer(static_cast<uint8>(layer)));
        }
    }
};

struct PairFilter : GroupFilter {
    const JoltWorldDef* def = nullptr;

    bool CanCollide(const CollisionGroup& a, const CollisionGroup& b) const override {
        return def->can_collide(def->user, a.GetGroupID(), b.GetGroupID());
    }
};

} // namespace

struct JoltWorld final : ContactListener, BodyFilter {
    JoltWorldDef def;
    Layers layers;
    ObjectVsBroadPhaseLayerFilterTable tree_filter{layers.trees, LAYER_COUNT, layers.pairs, LAYER_COUNT};
    PairFilter pair_filter;
    TempAllocatorImplWithMallocFallback scratch; // only the pages that a step reaches take memory
    JobSystemSingleThreaded this_thread{cMaxPhysicsJobs};
    std::optional<JobSystemThreadPool> threads;
    std::mutex contact_lock;
    uint64_t reporters = 0; // bodies whose contacts are wanted
    PhysicsSystem system;
    BodyInterface& bodies = system.GetBodyInterfaceNoLock();

    explicit JoltWorld(const JoltWorldDef& its_def)
        : def(its_def), scratch((4U << 20) + std::min(def.max_bodies, 1U << 17) * JOLT_CONTACTS_A_BODY * 1024) {
        pair_filter.def = &def;
        pair_filter.SetEmbedded();
        uint32_t contacts = std::max(def.max_bodies * JOLT_CONTACTS_A_BODY, 1024U);
        system.Init(def.max_bodies, 0, contacts * 2, contacts, layers.trees, tree_filter, layers.pairs);
    }

    Body& body(JoltBody id) const {
        Body* found = system.GetBodyLockInterfaceNoLock().TryGetBody(BodyID(id));
        return found ? *found : Body::sFixedToWorld;
    }

    void report(const JoltContact& contact) {
        std::lock_guard<std::mutex> guard(contact_lock);
        if (JoltContact* place = def.add_contact(def.user)) *place = contact;
    }

    bool ShouldCollide(const BodyID& id) const override {
        return def.can_hit(def.user, out(id));
    }

    void OnContactAdded(const Body& a, const Body& b, const ContactManifold& manifold, ContactSettings& mix) override {
        if (!a.GetUserData() && !b.GetUserData()) return;
        float impulse = 0;
        if (!mix.mIsSensor) {
            CollisionEstimationResult estimate;
            EstimateCollisionResponse(a, b, manifold, estimate, mix.mCombinedFriction, mix.mCombinedRestitution);
            for (const auto& each : estimate.mImpulses) impulse += each.mContactImpulse;
        }
        report({out(a.GetID()), out(b.GetID()), out(manifold.GetWorldSpaceContactPointOn1(0)),
                out(manifold.mWorldSpaceNormal), -manifold.mPenetrationDepth, impulse});
    }

    void OnContactPersisted(const Body& a, const Body& b, const ContactManifold& manifold,
                            ContactSettings& mix) override {
        OnContactAdded(a, b, manifold, mix);
    }
};

namespace {

// Worlds

JoltWorld* jolt_open(const JoltWorldDef* def) {
    [[maybe_unused]] static const bool registered = [] {
        if (Factory::sInstance) return true; // the program uses Jolt too
        RegisterDefaultAllocator();
        Factory::sInstance = new Factory;
        RegisterTypes();
        return true;
    }();
    return new JoltWorld(*def);
}

void jolt_close(JoltWorld* world) {
    delete world;
}

void jolt_tune(JoltWorld* world, const kish_vec3* gravity, uint32_t iterations) {
    PhysicsSettings settings;
    settings.mPenetrationSlop = world->def.slop;
    settings.mNumVelocitySteps = iterations;
    world->system.SetPhysicsSettings(settings);
    world->system.SetGravity(in(*gravity));
}

void jolt_optimize(JoltWorld* world) {
    world->system.OptimizeBroadPhase();
}

bool jolt_step(JoltWorld* world, float seconds) {
    JobSystem* jobs = &world->this_thread;
    if (world->def.thread_count && world->system.GetNumActiveBodies(EBodyType::RigidBody) >= BODIES_WORTH_THREADS) {
        if (!world->threads) world->threads.emplace(cMaxPhysicsJobs, cMaxPhysicsBarriers, world->def.thread_count);
        jobs = &*world->threads;
    }
    world->system.SetContactListener(world->reporters ? world : nullptr); // it costs work for each contact
    return world->system.Update(seconds, 1, &world->scratch, jobs) == EPhysicsUpdateError::None;
}

uint32_t jolt_list_awake(JoltWorld* world, BodyPose* poses) {
    uint32_t count = world->system.GetNumActiveBodies(EBodyType::RigidBody);
    const BodyID* ids = world->system.GetActiveBodiesUnsafe(EBodyType::RigidBody);
    for (uint32_t i = 0; i < count; i++) poses[i] = {out(ids[i]), pose_of(world->body(out(ids[i])))};
    return count;
}

// Shapes

Shape::ShapeResult build_shape(const JoltShapeDef& def) {
    const auto* points = static_cast<const kish_vec3*>(def.items);
    const auto* inner = static_cast<const Shape*>(def.items);
    switch (def.type) {
    case KISH_PHYSICS_BOX: return BoxShapeSettings(in(def.size), def.rounding).Create();
    case KISH_PHYSICS_SPHERE: return SphereShapeSettings(def.size.x).Create();
    case KISH_PHYSICS_CAPSULE: return CapsuleShapeSettings(def.size.y, def.size.x).Create();
    case KISH_PHYSICS_CYLINDER: return CylinderShapeSettings(def.size.y, def.size.x, def.rounding).Create();
    case KISH_PHYSICS_CONVEX_HULL: {
        ConvexHullShapeSettings hull;
        hull.mMaxConvexRadius = def.rounding;
        for (uint32_t i = 0; i < def.count; i++) hull.mPoints.push_back(in(points[i]));
        return hull.Create();
    }
    case KISH_PHYSICS_MESH: {
        MeshShapeSettings mesh;
        mesh.mPerTriangleUserData = true;
        for (uint32_t i = 0; i < def.count; i++)
            mesh.mTriangleVertices.emplace_back(points[i].x, points[i].y, points[i].z);
        const uint32_t* corners = def.indices;
        for (uint32_t i = 0; i < def.triangle_count; i++, corners += 3) {
            mesh.mIndexedTriangles.emplace_back(corners[0], corners[1], corners[2], 0U, i);
        }
        mesh.Sanitize();
        return mesh.Create();
    }
    case KISH_PHYSICS_HEIGHT_FIELD:
        return HeightFieldShapeSettings(static_cast<const float*>(def.items), Vec3::sZero(), in(def.size), def.count)
            .Create();
    case KISH_PHYSICS_COMPOUND: {
        StaticCompoundShapeSettings compound;
        for (uint32_t i = 0; i < def.count; i++) {
            const JoltChild& child = static_cast<const JoltChild*>(def.items)[i];
            compound.AddShape(in(child.pose.position), in(child.pose.rotation), in(child.shape));
        }
        return compound.Create();
    }
    case JOLT_SCALED: return inner->ScaleShape(in(def.size));
    default: return OffsetCenterOfMassShapeSettings(in(def.size), inner).Create();
    }
}

JoltShape* jolt_create_shape(const JoltShapeDef* def, char* flaw) {
    Shape::ShapeResult result = build_shape(*def);
    if (!result.IsValid()) {
        snprintf(flaw, JOLT_FLAW_SIZE, "%s", result.GetError().c_str());
        return nullptr;
    }
    result.Get()->AddRef();
    return reinterpret_cast<JoltShape*>(result.Get().GetPtr());
}

void jolt_release_shape(JoltShape* shape) {
    in(shape)->Release();
}

void jolt_measure_shape(JoltShape* shape, JoltMeasures* measures) {
    MassProperties mass = in(shape)->GetMassProperties();
    *measures = {mass.mMass,
                 {out(mass.mInertia.GetAxisX()), out(mass.mInertia.GetAxisY()), out(mass.mInertia.GetAxisZ())},
                 out(in(shape)->GetCenterOfMass()),
                 out(in(shape)->GetLocalBounds().GetSize())};
}

uint32_t jolt_trace_shape(JoltShape* shape, kish_vec3* corners) {
    AllHitCollisionCollector<TransformedShapeCollector> leaves;
    in(shape)->CollectTransformedShapes(AABox::sBiggest(), Vec3::sZero(), Quat::sIdentity(), Vec3::sOne(), {}, leaves,
                                        {});
    uint32_t count = 0;
    for (const TransformedShape& leaf : leaves.mHits) {
        Shape::GetTrianglesContext context;
        leaf.GetTrianglesStart(context, AABox::sBiggest(), Vec3::sZero());
        Float3 batch[Shape::cGetTrianglesMinTrianglesRequested * 3];
        while (int found = leaf.GetTrianglesNext(context, Shape::cGetTrianglesMinTrianglesRequested, batch)) {
            for (int i = 0; i < found * 3; i++, count++) {
                if (corners) corners[count] = {batch[i].x, batch[i].y, batch[i].z};
            }
        }
    }
    return count;
}

// Bodies

JoltBody jolt_add_body(JoltWorld* world, const JoltBodyDef* def) {
    auto motion = static_cast<EMotionType>(def->motion);
    BodyCreationSettings settings(in(def->shape), in(def->pose.position), in(def->pose.rotation), motion,
                                  motion == EMotionType::Static ? STILL : MOVING);
    settings.mAllowedDOFs = static_cast<EAllowedDOFs>(def->free_axes);
    settings.mOverrideMassProperties = EOverrideMassProperties::MassAndInertiaProvided;
    settings.mMassPropertiesOverride.mMass = def->mass;
    settings.mMassPropertiesOverride.mInertia = Mat44::sIdentity();
    for (uint i = 0; i < 3; i++) settings.mMassPropertiesOverride.mInertia.SetColumn3(i, in(def->inertia[i]));
    settings.mFriction = def->friction;
    settings.mRestitution = def->restitution;
    settings.mLinearDamping = def->linear_damping;
    settings.mAngularDamping = def->angular_damping;
    settings.mGravityFactor = def->gravity_factor;
    settings.mMaxLinearVelocity = def->max_linear_speed;
    settings.mMaxAngularVelocity = def->max_angular_speed;
    settings.mIsSensor = def->is_trigger;
    settings.mMotionQuality = def->is_continuous ? EMotionQuality::LinearCast : EMotionQuality::Discrete;
    settings.mAllowSleeping = def->can_sleep;
    settings.mUserData = def->reports;
    Body* body = world->bodies.CreateBody(settings);
    if (!body) return JOLT_NO_BODY;
    world->reporters += def->reports;
    body->SetCollisionGroup({def->is_picky ? &world->pair_filter : nullptr, out(body->GetID()), 0});
    world->bodies.AddBody(body->GetID(), def->is_awake ? EActivation::Activate : EActivation::DontActivate);
    return out(body->GetID());
}

void jolt_remove_body(JoltWorld* world, JoltBody body) {
    world->reporters -= world->body(body).GetUserData();
    world->bodies.RemoveBody(BodyID(body));
    world->bodies.DestroyBody(BodyID(body));
}

void jolt_read_body(JoltWorld* world, JoltBody id, JoltBodyState* state) {
    const Body& body = world->body(id);
    *state = {pose_of(body), out(body.GetLinearVelocity()), out(body.GetAngularVelocity()), body.IsActive()};
}

void jolt_move_body(JoltWorld* world, JoltBody body, const Pose* pose, float seconds) {
    if (seconds > 0) return world->bodies.MoveKinematic(BodyID(body), in(pose->position), in(pose->rotation), seconds);
    world->bodies.SetPositionAndRotation(BodyID(body), in(pose->position), in(pose->rotation),
                                         EActivation::DontActivate);
}

void jolt_push_body(JoltWorld* world, JoltBody body, JoltPush push, const kish_vec3* vector) {
    BodyID id(body);
    switch (push) {
    case JOLT_LINEAR_VELOCITY: return world->bodies.SetLinearVelocity(id, in(*vector));
    case JOLT_ANGULAR_VELOCITY: return world->bodies.SetAngularVelocity(id, in(*vector));
    case JOLT_IMPULSE: return world->bodies.AddImpulse(id, in(*vector));
    case JOLT_ANGULAR_IMPULSE: return world->bodies.AddAngularImpulse(id, in(*vector));
    case JOLT_WAKE: return world->bodies.ActivateBody(id);
    case JOLT_SLEEP: return world->bodies.DeactivateBody(id);
    case JOLT_WAKE_AROUND:
        AABox box = world->body(body).GetWorldSpaceBounds();
        box.ExpandBy(in(*vector));
        // The trees' boxes are wider than the bodies' own, by as much as the threads' timing has left them.
        AllHitCollisionCollector<CollideShapeBodyCollector> nearby;
        world->system.GetBroadPhaseQuery().CollideAABox(box, nearby);
        for (BodyID each : nearby.mHits) {
            if (world->body(out(each)).GetWorldSpaceBounds().Overlaps(box)) world->bodies.ActivateBody(each);
        }
    }
}

// Joints

SpringSettings spring_of(const kish_physics_limit& limit) {
    return {ESpringMode::StiffnessAndDamping, limit.stiffness, limit.damping};
}

Constraint* build_joint(const JoltJointDef& def, Body& a, Body& b) {
    if (def.is_distance) {
        DistanceConstraintSettings rod;
        rod.mSpace = EConstraintSpace::LocalToBodyCOM;
        rod.mPoint1 = in(def.pivots[0].point);
        rod.mPoint2 = in(def.pivots[1].point);
        rod.mMinDistance = def.limits[0].min;
        rod.mMaxDistance = def.limits[0].max;
        rod.mLimitsSpringSettings = spring_of(def.limits[0]);
        return rod.Create(a, b);
    }
    SixDOFConstraintSettings joint;
    joint.mSpace = EConstraintSpace::LocalToBodyCOM;
    joint.mSwingType = ESwingType::Pyramid;
    joint.mPosition1 = in(def.pivots[0].point);
    joint.mAxisX1 = in(def.pivots[0].axis);
    joint.mAxisY1 = in(def.pivots[0].perpendicular);
    joint.mPosition2 = in(def.pivots[1].point);
    joint.mAxisX2 = in(def.pivots[1].axis);
    joint.mAxisY2 = in(def.pivots[1].perpendicular);
    for (int axis = 0; axis < 6; axis++) {
        joint.mLimitMin[axis] = def.limits[axis].min;
        joint.mLimitMax[axis] = def.limits[axis].max;
        if (axis < 3) joint.mLimitsSpringSettings[axis] = spring_of(def.limits[axis]);
    }
    return joint.Create(a, b);
}

JoltJoint* jolt_add_joint(JoltWorld* world, const JoltJointDef* def) {
    Constraint* joint = build_joint(*def, world->body(def->bodies[0]), world->body(def->bodies[1]));
    world->system.AddConstraint(joint);
    return reinterpret_cast<JoltJoint*>(joint);
}

void jolt_remove_joint(JoltWorld* world, JoltJoint* joint) {
    world->system.RemoveConstraint(reinterpret_cast<Constraint*>(joint));
}

// Queries

int32_t triangle_of(const Body& body, const SubShapeID& part) {
    SubShapeID rest;
    const Shape* leaf = body.GetShape()->GetLeafShape(part, rest);
    if (!leaf || leaf->GetSubType() != EShapeSubType::Mesh) return -1;
    return static_cast<int32_t>(static_cast<const MeshShape*>(leaf)->GetTriangleUserData(rest));
}

JoltHit hit_of(const JoltWorld& world, const CollideShapeResult& result, float amount) {
    return {out(result.mBodyID2),          amount,
            out(result.mContactPointOn2),  out(result.mContactPointOn1),
            out(-result.mPenetrationAxis), triangle_of(world.body(out(result.mBodyID2)), result.mSubShapeID2)};
}

bool jolt_query(JoltWorld* world, const JoltQuery* query, JoltHit* hit) {
    const NarrowPhaseQuery& queries = world->system.GetNarrowPhaseQueryNoLock();
    if (query->type == JOLT_RAY) {
        RRayCast ray(in(query->pose.position), in(query->travel));
        RayCastSettings settings;
        settings.mBackFaceModeTriangles = EBackFaceMode::CollideWithBackFaces;
        settings.mTreatConvexAsSolid = false;
        ClosestHitCollisionCollector<CastRayCollector> nearest;
        queries.CastRay(ray, settings, nearest, {}, {}, *world);
        if (!nearest.HadHit()) return false;
        const RayCastResult& result = nearest.mHit;
        const Body& body = world->body(out(result.mBodyID));
        Vec3 point = ray.GetPointOnRay(result.mFraction);
        Vec3 normal = body.GetWorldSpaceSurfaceNormal(result.mSubShapeID2, point);
        *hit = {out(result.mBodyID), result.mFraction, out(point),
                out(point),          out(normal),      triangle_of(body, result.mSubShapeID2)};
        return true;
    }
    Mat44 place = Mat44::sRotationTranslation(in(query->pose.rotation), in(query->pose.position));
    if (query->type == JOLT_SWEEP) {
        ClosestHitCollisionCollector<CastShapeCollector> nearest;
        RShapeCast cast(in(query->shape), Vec3::sOne(), place, in(query->travel));
        queries.CastShape(cast, {}, Vec3::sZero(), nearest, {}, {}, *world);
        if (nearest.HadHit()) *hit = hit_of(*world, nearest.mHit, nearest.mHit.mFraction);
        return nearest.HadHit();
    }
    CollideShapeSettings settings;
    settings.mMaxSeparationDistance = query->reach;
    ClosestHitCollisionCollector<CollideShapeCollector> nearest;
    queries.CollideShape(in(query->shape), Vec3::sOne(), place, settings, Vec3::sZero(), nearest, {}, {}, *world);
    if (nearest.HadHit()) *hit = hit_of(*world, nearest.mHit, -nearest.mHit.mPenetrationDepth);
    return nearest.HadHit();
}

// Characters

JoltCharacter* jolt_create_character(JoltWorld* world, const JoltCharacterDef* def) {
    CharacterVirtualSettings settings;
    settings.mShape = in(def->shape);
    settings.mUp = in(def->up);
    settings.mMaxSlopeAngle = def->max_slope;
    settings.mMass = def->mass;
    settings.mMaxStrength = def->strength;
    settings.mCharacterPadding = def->padding;
    settings.mShapeOffset = -def->padding * in(def->up); // Jolt lifts the shape by its padding
    settings.mSupportingVolume = Plane(in(def->up), def->foot_depth);
    settings.mEnhancedInternalEdgeRemoval = true;
    return reinterpret_cast<JoltCharacter*>(
        new CharacterVirtual(&settings, Vec3::sZero(), Quat::sIdentity(), &world->system));
}

void jolt_destroy_character(JoltCharacter* character) {
    delete in(character);
}

void jolt_walk(JoltWorld* world, JoltCharacter* handle, JoltWalk* walk, JoltBody reporter) {
    CharacterVirtual& character = *in(handle);
    character.SetPosition(in(walk->position));
    character.SetLinearVelocity(in(walk->velocity));
    if (walk->seconds == 0) return character.RefreshContacts({}, {}, *world, {}, world->scratch);
    CharacterVirtual::ExtendedUpdateSettings settings;
    settings.mWalkStairsStepUp = in(walk->step_up);
    settings.mStickToFloorStepDown = in(walk->step_down);
    character.ExtendedUpdate(walk->seconds, in(walk->gravity), settings, {}, {}, *world, {}, world->scratch);
    walk->position = out(character.GetPosition());
    for (const auto& contact : character.GetActiveContacts()) {
        if (reporter == JOLT_NO_BODY || !contact.mHadCollision) continue;
        world->report({reporter, out(contact.mBodyB), out(contact.mPosition), out(-contact.mContactNormal),
                       contact.mDistance, 0});
    }
}

void jolt_read_ground(JoltCharacter* handle, JoltGround* ground) {
    CharacterVirtual& character = *in(handle);
    character.UpdateGroundVelocity();
    *ground = {static_cast<JoltFooting>(character.GetGroundState()), out(character.GetGroundBodyID()),
               out(character.GetGroundNormal()), out(character.GetGroundVelocity())};
}

} // namespace

// Jolt would end the program over a library of another version or with other options.
extern "C" __attribute__((visibility("default"))) const bool kish_jolt_fits = VerifyJoltVersionID();

#define JOLT_ENTRY(Result, name, parameters) jolt_##name,
extern "C" __attribute__((visibility("default"))) const Jolt kish_jolt = {JOLT_FUNCTIONS(JOLT_ENTRY)};
