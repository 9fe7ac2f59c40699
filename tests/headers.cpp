#include "headers.c" // NOLINT(bugprone-suspicious-include)
