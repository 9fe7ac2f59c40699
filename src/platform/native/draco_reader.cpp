#include <kish/error.h>
#include <kish/webgpu.h>

extern "C" {
#include "base/limit.h"
#include "base/memory.h"
#include "platform/mesh_codecs.h"
#include "platform/native/draco_reader.h"
}

#include <cstring>
#include <draco/compression/mesh/mesh_edgebreaker_decoder.h>
#include <draco/compression/mesh/mesh_sequential_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

namespace {

size_t element_size(const draco::PointAttribute& attribute) {
    return static_cast<size_t>(draco::DataTypeLength(attribute.data_type())) * attribute.num_components();
}

// False if a point refers to a value that is not there.
bool copy_values(const draco::PointAttribute& attribute, uint32_t count, uint8_t* out) {
    size_t size = element_size(attribute);
    if (!attribute.is_mapping_identity() && attribute.indices_map_size() < count) return false;
    for (draco::PointIndex point(0); point < count; ++point, out += size) {
        draco::AttributeValueIndex value = attribute.mapped_index(point);
        if (value.value() >= attribute.size()) return false;
        std::memcpy(out, attribute.GetAddress(value), size);
    }
    return true;
}

// Draco allocates by the counts in a header, and a few bytes can truly hold millions of faces. So the counts are read
// first, from a `buffer` that is past `header`. What is corrupt is left for Draco to refuse.
kish_result admit_faces(kish_engine* engine, const Fetch* fetch, const draco::DracoHeader& header,
                        draco::DecoderBuffer buffer, Fault* fault) {
    constexpr uint64_t BYTES_PER_FACE = 64, BYTES_PER_SEAMED_FACE = 24, BYTES_PER_VERTEX = 32; // about what it takes
    draco::GeometryMetadata metadata;
    if (header.version_major != 2 || header.version_minor != 2) {
        return kish_note(fault, KISH_ERROR_UNSUPPORTED, "the Draco data is of version %u.%u, and glTF's is 2.2",
                         header.version_major, header.version_minor);
    }
    buffer.set_bitstream_version(draco::kDracoMeshBitstreamVersion);
    if (header.flags & METADATA_FLAG_MASK) draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata);
    bool is_sequential = header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING;
    uint32_t faces = 0, vertices = 0;
    if (!is_sequential) buffer.Advance(1); // the kind of traversal
    draco::DecodeVarint(is_sequential ? &faces : &vertices, &buffer);
    draco::DecodeVarint(is_sequential ? &vertices : &faces, &buffer);
    uint8_t seamed = 0; // the attributes that have a connectivity of their own
    if (!is_sequential) buffer.Decode(&seamed);
    if (vertices > kish_limit_of(engine, KISH_LIMIT_VERTICES))
        return kish_note_limit(engine, KISH_LIMIT_VERTICES, fault);
    uint64_t size = faces * (BYTES_PER_FACE + seamed * BYTES_PER_SEAMED_FACE) + vertices * BYTES_PER_VERTEX;
    return kish_spend_bytes(engine, fetch->decoded_bytes, size, fault);
}

// Draco holds each value twice: as 32-bit integers, and in its own type.
kish_result admit_attributes(kish_engine* engine, const Fetch* fetch, const draco::PointCloud& points, Fault* fault) {
    if (points.num_points() > kish_limit_of(engine, KISH_LIMIT_VERTICES))
        return kish_note_limit(engine, KISH_LIMIT_VERTICES, fault);
    for (int i = 0; i < points.num_attributes(); i++) {
        const draco::PointAttribute& attribute = *points.attribute(i);
        uint64_t size = element_size(attribute) + attribute.num_components() * sizeof(int32_t);
        if (kish_spend_bytes(engine, fetch->decoded_bytes, size * points.num_points(), fault)) return KISH_ERROR_LIMIT;
    }
    return KISH_OK;
}

kish_result check(const draco::Status& status, Fault* fault) {
    return status.ok() ? KISH_OK
                       : kish_note(fault, KISH_ERROR_MALFORMED, "the Draco data is corrupt: %s", status.error_msg());
}

// The attributes are described after the faces, so the decoder is stopped between that and their values.
template <class Method> class AdmittingDecoder : public Method {
  public:
    AdmittingDecoder(kish_engine* engine, const Fetch* fetch, Fault* fault)
        : engine(engine), fetch(fetch), fault(fault) {
    }

    kish_result run(draco::DecoderBuffer buffer, draco::Mesh* mesh) {
        draco::Status status = this->Decode(draco::DecoderOptions(), &buffer, mesh);
        return refusal ? refusal : check(status, fault);
    }

  protected:
    bool DecodeAllAttributes() override {
        refusal = admit_attributes(engine, fetch, *this->point_cloud(), fault);
        return !refusal && Method::DecodeAllAttributes();
    }

  private:
    kish_engine* engine;
    const Fetch* fetch;
    Fault* fault;
    kish_result refusal = KISH_OK;
};

kish_result decode(kish_engine* engine, const Fetch* fetch, draco::Mesh* mesh, Fault* fault) {
    draco::DecoderBuffer whole;
    whole.Init(reinterpret_cast<const char*>(fetch->bytes), fetch->size);
    draco::DecoderBuffer rest = whole;
    draco::DracoHeader header;
    if (kish_result flaw = check(draco::PointCloudDecoder::DecodeHeader(&rest, &header), fault)) return flaw;
    if (header.encoder_type != draco::TRIANGULAR_MESH || header.encoder_method > draco::MESH_EDGEBREAKER_ENCODING)
        return kish_note(fault, KISH_ERROR_MALFORMED, "the Draco data is not a mesh");
    if (kish_result refusal = admit_faces(engine, fetch, header, rest, fault)) return refusal;
    return header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING
               ? AdmittingDecoder<draco::MeshSequentialDecoder>(engine, fetch, fault).run(whole, mesh)
               : AdmittingDecoder<draco::MeshEdgebreakerDecoder>(engine, fetch, fault).run(whole, mesh);
}

kish_result flatten(kish_engine* engine, const Fetch* fetch, const draco::Mesh& mesh, void** made, size_t* size,
                    Fault* fault) {
    DracoMesh header = {mesh.num_points(), mesh.num_faces() * 3, static_cast<uint32_t>(mesh.num_attributes())};
    header.index_offset = static_cast<uint32_t>(sizeof header + header.attribute_count * sizeof(DracoAttribute));
    size_t offset = header.index_offset + size_t{mesh.num_faces()} * 3 * sizeof(uint32_t);
    *size = offset;
    for (int i = 0; i < mesh.num_attributes(); i++) *size += element_size(*mesh.attribute(i)) * header.vertex_count;
    if (*size > UINT32_MAX) return kish_note(fault, KISH_ERROR_LIMIT, "the Draco mesh is over the limit of 4 GiB");
    if (kish_spend_bytes(engine, fetch->decoded_bytes, *size, fault)) return KISH_ERROR_LIMIT;
    *made = kish_reallocate(engine, nullptr, *size);
    auto* out = static_cast<uint8_t*>(*made);
    if (!out) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");

    std::memcpy(out, &header, sizeof header);
    auto* indices = reinterpret_cast<uint32_t*>(out + header.index_offset);
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (draco::PointIndex corner : mesh.face(face)) *indices++ = corner.value();
    }
    auto* entries = reinterpret_cast<DracoAttribute*>(out + sizeof header);
    for (int i = 0; i < mesh.num_attributes(); i++) {
        const draco::PointAttribute& attribute = *mesh.attribute(i);
        entries[i] = {attribute.unique_id(), static_cast<uint32_t>(attribute.data_type()), attribute.num_components(),
                      static_cast<uint32_t>(offset)};
        if (!copy_values(attribute, header.vertex_count, out + offset))
            return kish_note(fault, KISH_ERROR_MALFORMED, "the Draco data is corrupt: an attribute lacks values");
        offset += element_size(attribute) * header.vertex_count;
    }
    return KISH_OK;
}

} // namespace

kish_result kish_decode_draco(kish_engine* engine, const Fetch* fetch, void** mesh, size_t* mesh_size,
                              Fault* fault) try {
    draco::Mesh decoded;
    kish_result result = decode(engine, fetch, &decoded, fault);
    return result ? result : flatten(engine, fetch, decoded, mesh, mesh_size, fault);
} catch (const std::exception&) { // its containers throw when they cannot grow
    return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "the Draco data asks for more memory than there is");
}
