// The build's coordinate system.
//
// Inside the engine, a view's space is the same in both: X right, Y up and Z ahead. So projections, culling, cascades,
// light bins and all that reads depth need not know. In a right-handed build each view matrix mirrors, which turns
// round only the winding on the screen, and with it any cross product of dpdx and dpdy.
#pragma once

#ifndef KISH_RIGHT_HANDED
#define KISH_RIGHT_HANDED 0
#endif

// The sign of the Z that a camera's node looks along.
#if KISH_RIGHT_HANDED
#define KISH_AHEAD (-1)
#else
#define KISH_AHEAD 1
#endif
