// Boxes that stand still.
#include "lattice.h"

void build_still(const Gallery* gallery) {
    fill_with_boxes(open_lattice(gallery, 1));
}
