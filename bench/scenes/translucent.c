// Blended boxes, which must be sorted anew as the camera turns.
#include "lattice.h"

void build_translucent(const Gallery* gallery) {
    fill_with_boxes(open_lattice(gallery, 0.5F));
}
