#include "host.h"

#include <cstdio>
#include <cstdlib>

namespace kish {

void send_to_host(uint32_t kind, kish_result result, std::initializer_list<std::string_view> parts) {
    static FILE* const output = fdopen(USD_CHANNEL, "w");
    UsdMessage message = {kind, result, 0};
    for (std::string_view part : parts) message.size += part.size();
    bool sent = output && fwrite(&message, sizeof message, 1, output) == 1;
    for (std::string_view part : parts) sent = sent && fwrite(part.data(), 1, part.size(), output) == part.size();
    if (!sent || fflush(output) != 0) _Exit(EXIT_FAILURE);
}

Received receive_from_host() {
    static FILE* const input = fdopen(USD_CHANNEL, "r");
    UsdMessage message;
    if (!input || fread(&message, sizeof message, 1, input) != 1) _Exit(EXIT_FAILURE);
    std::string bytes(message.size, '\0');
    if (fread(bytes.data(), 1, bytes.size(), input) != bytes.size()) _Exit(EXIT_FAILURE);
    return {(kish_result)message.result, std::move(bytes)};
}

} // namespace kish
