#include <cstddef>
#include <cstdint>

extern "C" {
#include "draco_writer.h"
}

#include <cstring>
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

size_t write_draco(uint32_t corner_count, const float* positions, const uint8_t* joints, const uint8_t* weights,
                   uint8_t* out, size_t capacity) {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(static_cast<int>(corner_count / 3));
    builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.AddAttribute(draco::GeometryAttribute::GENERIC, 4, draco::DT_UINT8);
    builder.AddAttribute(draco::GeometryAttribute::GENERIC, 4, draco::DT_UINT8);
    for (size_t i = 0; i < corner_count; i += 3) {
        draco::FaceIndex face(static_cast<uint32_t>(i / 3));
        builder.SetAttributeValuesForFace(0, face, positions + i * 3, positions + i * 3 + 3, positions + i * 3 + 6);
        builder.SetAttributeValuesForFace(1, face, joints + i * 4, joints + i * 4 + 4, joints + i * 4 + 8);
        builder.SetAttributeValuesForFace(2, face, weights + i * 4, weights + i * 4 + 4, weights + i * 4 + 8);
    }
    draco::Encoder encoder;
    encoder.SetEncodingMethod(draco::MESH_SEQUENTIAL_ENCODING);
    encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
    draco::EncoderBuffer buffer;
    if (!encoder.EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok() || buffer.size() > capacity) return 0;
    std::memcpy(out, buffer.data(), buffer.size());
    return buffer.size();
}
