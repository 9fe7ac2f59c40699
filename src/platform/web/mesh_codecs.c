#include "platform/mesh_codecs.h"

#include "platform/web/decoding.h"

Decoder kish_js_draco_decoder(double room);
Decoder kish_js_meshopt_decoder(uint32_t count, uint32_t stride, MeshoptMode mode, MeshoptFilter filter);

_Static_assert(KISH_ERROR_IO == 8 && KISH_ERROR_MALFORMED == 10, "mesh_codecs.js has these numbers");

kish_result kish_start_draco_decoding(kish_engine* engine, Fetch* fetch) {
    return kish_start_decoding(engine, fetch, kish_js_draco_decoder(kish_measure_room(engine, fetch)));
}

kish_result kish_start_meshopt_decoding(kish_engine* engine, Fetch* fetch, const MeshoptLayout* layout) {
    return kish_start_decoding(engine, fetch,
                               kish_js_meshopt_decoder(layout->count, layout->stride, layout->mode, layout->filter));
}
