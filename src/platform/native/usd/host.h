// The plug-in's side of the channel. The program ends if Kish has gone.
#pragma once

#include "channel.h"

#include <initializer_list>
#include <string>
#include <string_view>

namespace kish {

struct Received {
    kish_result result;
    std::string bytes; // or the reason for a failure
};

void send_to_host(uint32_t kind, kish_result result, std::initializer_list<std::string_view> parts);
Received receive_from_host();

} // namespace kish
