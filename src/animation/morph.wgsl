// Adds the offsets of the targets whose weight is not zero. A vertex has $(number) of them a target. See morph.h.
#needs words
#into deform
let morphs = words(info.z + 1); // the page tables, the pages in one, and the weights
let active_count = u32(data[morphs.z].x);
for (var i = 1u; i <= active_count; i++) {
    let share = data[morphs.z + i];
    let entry = u32(share.y) * morphs.y + own_index / 32;
    let page = words(morphs.x + entry / 4)[entry % 4];
    if page != 0 {
        let offsets = morphs.x + page + own_index % 32 * $(number);
        #slot morph_attributes
    }
}
