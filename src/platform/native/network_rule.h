// Where a download may lead. Private addresses, those of this machine and its networks, are open only to what the user
// named: the URL itself, what lies under its folder or the root, and what a private server then redirects to.
#pragma once

#include "platform/fetch.h"
#include "platform/native/curl.h"

typedef bool (*AddressTest)(const struct sockaddr* address);

// Zeroed but for the first three fields before it is imposed.
typedef struct NetworkRule {
    const Curl* curl;
    CURL* handle;
    AddressTest is_public;

    bool trusted; // the next request may go to a private address
    bool barred;  // it has been kept from one
} NetworkRule;

bool kish_is_public_address(const struct sockaddr* address);

// `url` is where the fetch starts. False if libcurl does not take the rule.
bool kish_impose_network_rule(NetworkRule* rule, const Fetch* fetch, const CURLU* url);
// For a transfer that ended with this code. KISH_OK unless the rule ended it.
kish_result kish_judge_by_network_rule(const NetworkRule* rule, CURLcode code, Fault* fault);
