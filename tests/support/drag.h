// Dragging a file onto a window, as a file manager does.
#pragma once

// Drops it on the desktop's active window, and waits until that has taken it. The path is absolute.
void drop_file(const char* path);
