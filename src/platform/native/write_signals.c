#include "platform/native/write_signals.h"

#include <time.h>

static sigset_t write_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    return signals;
}

SignalState kish_block_write_signals(void) {
    SignalState before;
    sigset_t signals = write_signals();
    pthread_sigmask(SIG_BLOCK, &signals, &before.blocked);
    sigpending(&before.pending);
    return before;
}

void kish_restore_write_signals(const SignalState* before) {
    sigset_t ours = write_signals();
    if (sigismember(&before->pending, SIGPIPE)) sigdelset(&ours, SIGPIPE);
    if (sigismember(&before->pending, SIGXFSZ)) sigdelset(&ours, SIGXFSZ);
    while (sigtimedwait(&ours, NULL, &(struct timespec){0}) > 0) {
    }
    pthread_sigmask(SIG_SETMASK, &before->blocked, NULL);
}
