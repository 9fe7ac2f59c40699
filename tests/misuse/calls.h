// What the trials share: an engine, and making calls on it.
#pragma once

#include "arguments.h"

extern char** words;           // that choose the functions, up to a NULL
extern void (*meddling)(void); // what the next callback does

// Only an engine with a device of its own can recover from losing it. The others share one.
void open_engine(bool recovers);
void close_engine(void);
void close_device(void);

bool is_left_out(const Function* function);
bool is_never_accepted(const Function* function);
bool is_fair(const Function* function, Spoiling spoiling);

// Each header's functions get an engine of their own.
void for_each_function(void (*try)(Call* call, const Function* function));
// Gives a seed, from `first` on, whose arguments the function accepts, if there is one.
uint64_t find_good_seed(Call* call, const Function* function, uint64_t first);
// Gives the call's error, and puts what it made on the stage.
kish_result perform(const Call* call);
void check_that_it_still_draws(void);
