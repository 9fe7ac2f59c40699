// A first reading of a user's WGSL. It finds what the text declares, and refuses what would reach outside the text or
// be too much for a compiler: naga recurses on it, and running out of stack ends the process.
#pragma once

#include "shader/user/code.h"
#include "shader/user/tokens.h"

enum { MAX_USER_NESTING = 32 };

typedef ARRAY(Token) Declarations;

// Adds the names at module scope to `declared`, and notes the code's hooks and whether it discards.
kish_result kish_survey_user_code(UserCode* code, Declarations* declared);
// The last part of that.
kish_result kish_check_array_sizes(const UserCode* code);

// NULL if the code's tables have no such name.
const UserVariable* kish_find_user_variable(const UserCode* code, Token word);
