// Finding, before OpenUSD reads a file, what is known to crash it.
#pragma once

#include "document.h"

namespace kish {

// Deep nesting in a text layer, or a package's file that fails its checksum.
std::optional<Failure> screen(const std::shared_ptr<ArAsset>& asset);

} // namespace kish
