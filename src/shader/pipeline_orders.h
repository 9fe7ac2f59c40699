// Pipelines that are missing from the cache, gathered so that the workers can compile them side by side.
#pragma once

#include "shader/pipeline.h"

// A zeroed one is empty.
typedef ARRAY(struct PipelineOrder) PipelineOrders;

// False if kish_get_pipeline should see to it instead: it is in the cache, or there are no workers.
bool kish_order_pipeline(PipelineOrders* orders, const Recipe* recipe, const PipelineState* state);
// Puts them all in the cache or, if any is faulty, none, which leaves kish_get_pipeline to name it. It frees the
// orders, and says whether there were any.
bool kish_fill_orders(kish_engine* engine, PipelineOrders* orders);
