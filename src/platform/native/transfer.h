// One request of libcurl's: where it may go, how much it may bring, and what its ending means.
#pragma once

#include "platform/native/files.h"
#include "platform/native/network_rule.h"

// Zeroed but for the first three fields before it is opened.
typedef struct Transfer {
    kish_engine* engine;
    const Curl* curl;
    Content* content;

    CURL* handle;
    CURLU* url;
    NetworkRule rule;
    char details[CURL_ERROR_SIZE];
    size_t capacity;
    uint64_t* decoded_bytes; // the fetch's
    CURLcode refusal;        // why the transfer was stopped from this side
} Transfer;

// For the fetch's path, or its `uri` relative to that. Close it even after a failure.
kish_result kish_open_transfer(Transfer* transfer, const Fetch* fetch, long patience, AddressTest is_public,
                               Fault* fault);
kish_result kish_judge_transfer(const Transfer* transfer, CURLcode code, Fault* fault);
void kish_close_transfer(Transfer* transfer);
