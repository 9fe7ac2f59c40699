// Dragging files onto a window, as a file manager does.
#pragma once

// Drops them on the desktop's active window, and waits until that has taken them. The list ends in NULL.
void drop_files(const char* const* paths);
