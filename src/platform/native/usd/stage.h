// A composed stage as glTF's nodes.
#pragma once

#include "files.h"

namespace kish {

void convert_stage(const UsdStageRefPtr& stage, Document& document, Files& files);

} // namespace kish
