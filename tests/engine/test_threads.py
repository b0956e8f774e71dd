from types import SimpleNamespace

import torch

from visual_grounding.engine import threads


def test_it_follows_the_faster_number_of_threads(monkeypatch):
    now = SimpleNamespace(time=0.0, threads=2, iter=0)
    monkeypatch.setattr(threads, "perf_counter", lambda: now.time)
    monkeypatch.setattr(torch, "get_num_threads", lambda: now.threads)
    monkeypatch.setattr(torch, "set_num_threads", lambda count: setattr(now, "threads", count))
    hook = threads.ThreadsHook()
    hook.before_train(now)
    now.time += 100  # compiling

    def mean_step(seconds):
        start = now.time
        for _ in range(1000):
            now.time += seconds[now.threads]
            hook.after_train_iter(now, 0)
            now.iter += 1
        return (now.time - start) / 1000

    idle, busy = {2: 1.0, 1: 1.5}, {2: 5.0, 1: 1.5}
    assert mean_step(idle) < 1.01
    assert mean_step(busy) < 1.7
    assert mean_step(idle) < 1.06
    mean_step(busy)
    hook.after_train(now)
    assert now.threads == 2
