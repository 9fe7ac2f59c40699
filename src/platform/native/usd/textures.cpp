#include "textures.h"

#include <png.h>

namespace kish {

namespace {

struct Pixels {
    int width, height, depth;
    vector<uint8_t> bytes;
};

bool is_srgb(const Texture& texture, bool by_default) {
    return texture.color_space == "sRGB" || (by_default && texture.color_space != "raw");
}

Pixels decode(Files& files, const string& file) {
    HioImageSharedPtr image = HioImage::OpenForReading(file, 0, 0, HioImage::Raw, true);
    files.check();
    auto failure = [&](kish_result code, const char* why) { return Failure{code, Files::name_of(file) + ": " + why}; };
    if (!image) throw failure(KISH_ERROR_BAD_IMAGE, "it could not be decoded");
    Pixels pixels = {image->GetWidth(), image->GetHeight(), HioGetComponentCount(image->GetFormat()), {}};
    if (std::max(pixels.width, pixels.height) > 16384) throw failure(KISH_ERROR_LIMIT, "it is over 16,384 pixels");
    if (image->GetBytesPerPixel() != pixels.depth) throw failure(KISH_ERROR_UNSUPPORTED, "it is no PNG or JPEG");
    pixels.bytes.resize((size_t)pixels.width * pixels.height * pixels.depth);
    HioImage::StorageSpec storage;
    storage.width = pixels.width;
    storage.height = pixels.height;
    storage.depth = 1;
    storage.format = image->GetFormat();
    storage.data = pixels.bytes.data();
    if (!image->Read(storage)) throw failure(KISH_ERROR_BAD_IMAGE, "it could not be decoded");
    return pixels;
}

std::array<uint8_t, 256> tabulate(const Channel& channel, bool from_srgb, bool to_srgb) {
    std::array<uint8_t, 256> table;
    for (int i = 0; i < 256; i++) {
        double value = i / 255.0;
        if (from_srgb) value = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        value = std::fmin(std::fmax(value * channel.scale + channel.bias, 0), 1);
        if (to_srgb) value = value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
        table[i] = (uint8_t)std::lround(value * 255);
    }
    return table;
}

// Uncompressed, as it is decoded at once.
string encode(vector<uint8_t>& rgba, size_t width, size_t height) {
    string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    if (!info) throw std::bad_alloc();
    auto append = [](png_structp to, png_bytep bytes, size_t size) {
        ((string*)png_get_io_ptr(to))->append((char*)bytes, size);
    };
    png_set_write_fn(png, &file, append, [](png_structp) {});
    png_set_compression_level(png, 0);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_IHDR(png, info, width, height, 8, PNG_COLOR_TYPE_RGBA, 0, 0, 0);
    png_write_info(png, info);
    for (size_t y = 0; y < height; y++) png_write_row(png, &rgba[y * width * 4]);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return file;
}

} // namespace

Json Textures::refer_to(const string& file) {
    if (!ArIsPackageRelativePath(file)) return Json().set("uri", Files::uri_of(file));
    std::shared_ptr<ArAsset> asset = ArGetResolver().OpenAsset(ArResolvedPath(file));
    if (!asset) throw Failure{KISH_ERROR_NOT_FOUND, Files::name_of(file) + ": it could not be read from the package"};
    int view = document_.add_view(asset->GetBuffer().get(), asset->GetSize());
    return Json().set("name", ArSplitPackageRelativePathInner(file).second).set("bufferView", view);
}

Json Textures::bake(const Channels& channels, bool srgb) {
    std::map<string, Pixels> sources;
    size_t width = 1, height = 1;
    string name;
    for (const std::optional<Channel>& channel : channels) {
        if (!channel || !channel->texture || sources.count(channel->texture->file)) continue;
        const Pixels& pixels = sources[channel->texture->file] = decode(files_, channel->texture->file);
        width = std::max<size_t>(width, pixels.width);
        height = std::max<size_t>(height, pixels.height);
        name.append(name.empty() ? "" : " + ").append(Files::name_of(channel->texture->file));
    }
    vector<uint8_t> rgba(width * height * 4, 255);
    for (int k = 0; k < 4; k++) {
        const std::optional<Channel>& channel = channels[k];
        if (!channel || !channel->texture) continue;
        const Pixels& pixels = sources[channel->texture->file];
        bool is_color = srgb && k < 3, is_alpha = channel->source == 3, opaque = is_alpha && pixels.depth % 2;
        auto table = tabulate(*channel, !is_alpha && is_srgb(*channel->texture, is_color), is_color);
        int offset = is_alpha ? pixels.depth - 1 : pixels.depth < 3 ? 0 : channel->source;
        for (size_t y = 0; y < height; y++) {
            const uint8_t* row = &pixels.bytes[y * pixels.height / height * pixels.width * pixels.depth + offset];
            for (size_t x = 0; x < width; x++) {
                size_t column = (size_t)pixels.width == width ? x : x * pixels.width / width;
                rgba[(y * width + x) * 4 + k] = table[opaque ? 255 : row[column * pixels.depth]];
            }
        }
    }
    string file = encode(rgba, width, height);
    return Json().set("name", name).set("bufferView", document_.add_view(file.data(), file.size()));
}

Map Textures::pack(const Channels& channels, bool srgb, bool has_factors) {
    Map map;
    Channels texels = channels; // without what the factors do
    bool as_it_is = true;
    string recipe = srgb ? "sRGB" : "raw";
    for (int k = 0; k < 4; k++) {
        std::optional<Channel>& channel = texels[k];
        if (!channel) continue;
        if (has_factors && channel->bias == 0) map.factors[k] = std::exchange(channel->scale, 1);
        const Texture* texture = channel->texture.get();
        if (!texture) {
            as_it_is &= map.factors[k] == 0;
            continue;
        }
        if (!map.texture) map.texture = texture;
        as_it_is &= texture->file == map.texture->file && channel->source == k && channel->bias == 0 &&
                    channel->scale == 1 && (k == 3 || is_srgb(*texture, srgb) == srgb);
        recipe += TfStringPrintf("\n%d %d %g %g %s %s", k, channel->source, channel->scale, channel->bias,
                                 texture->color_space.GetText(), texture->file.c_str());
    }
    if (!map.texture) return map;
    auto [known, is_new] = images_.try_emplace(as_it_is ? map.texture->file : recipe);
    if (is_new) known->second = document_.add("images", as_it_is ? refer_to(map.texture->file) : bake(texels, srgb));
    map.image = known->second;
    return map;
}

} // namespace kish
