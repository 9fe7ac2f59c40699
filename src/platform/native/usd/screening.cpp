#include "screening.h"

#include <pxr/usd/sdf/zipFile.h>
#include <string_view>
#include <zlib.h>

namespace kish {

namespace {

using std::string_view;

// The last character of the string, asset path or comment that begins at `at`; else `at`.
size_t end_of_literal(string_view text, size_t at) {
    string_view first = text.substr(at, 1), two = text.substr(at, 2), three = text.substr(at, 3);
    if (first == "#" || two == "//") return std::min(text.find_first_of("\r\n", at), text.size());
    if (two == "/*") return std::min(text.find("*/", at + 2), text.size()) + 1;
    if (first == "/") return at;
    string_view quote = three == string(3, first[0]) ? three : first;
    for (at += quote.size(); at < text.size() && text.substr(at, quote.size()) != quote; at++)
        at += text[at] == '\\' && (first != "@" || text.substr(at + 1, 3) == "@@@");
    return at + quote.size() - 1;
}

// OpenUSD's parser calls itself for each bracket.
std::optional<Failure> screen_text(string_view text) {
    if (text.substr(0, 5) != "#usda" && text.substr(0, 4) != "#sdf") return {};
    for (size_t at = 0, depth = 0; at < text.size(); at++) {
        switch (text[at]) {
        case '(':
        case '[':
        case '{':
            if (++depth > 1024) return Failure{KISH_ERROR_LIMIT, "its brackets lie over 1,024 deep"};
            break;
        case ')':
        case ']':
        case '}': depth -= depth > 0; break;
        case '"':
        case '\'':
        case '@':
        case '#':
        case '/': at = end_of_literal(text, at); break;
        default: break;
        }
    }
    return {};
}

} // namespace

std::optional<Failure> screen(const std::shared_ptr<ArAsset>& asset) {
    const std::shared_ptr<const char> buffer = asset->GetBuffer();
    const string_view bytes(buffer.get(), asset->GetSize());
    if (bytes.substr(0, 2) != "PK") return screen_text(bytes);
    const SdfZipFile package = SdfZipFile::Open(asset);
    for (auto file = package.begin(); file != package.end(); ++file) {
        SdfZipFile::FileInfo info = file.GetFileInfo();
        if (info.compressionMethod || info.encrypted) continue;
        string_view content = bytes.substr(std::min(info.dataOffset, bytes.size()), info.size);
        std::optional<Failure> failure = screen_text(content);
        if (info.crc && info.crc != crc32_z(0, (const Bytef*)content.data(), content.size()))
            failure = Failure{KISH_ERROR_MALFORMED, "it is damaged: its checksum is wrong"};
        if (failure) return Failure{failure->code, *file + ": " + failure->reason};
    }
    return {};
}

} // namespace kish
