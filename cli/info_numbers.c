#include "info_numbers.h"

#include <inttypes.h>
#include <stdio.h>

Number format_count(uint64_t count) {
    Number digits, grouped = {""};
    int length = snprintf(digits.text, sizeof digits.text, "%" PRIu64, count);
    for (int from = 0, to = 0; from < length; from++) {
        if (from && (length - from) % 3 == 0) grouped.text[to++] = ',';
        grouped.text[to++] = digits.text[from];
    }
    return grouped;
}

Number format_bytes(uint64_t bytes) {
    static const char* const UNITS[] = {"B", "kB", "MB", "GB", "TB", "PB", "EB"};
    double amount = (double)bytes;
    int unit = 0;
    for (; amount >= 999.95; unit++) amount /= 1000;
    Number number;
    snprintf(number.text, sizeof number.text, "%.*f %s", unit ? 1 : 0, amount, UNITS[unit]);
    return number;
}
